// The page API's view.*, displays.*, capture and stats calls.

#include <nlohmann/json.hpp>

#include "editor/adding/display_layout.hpp"
#include "editor/api/image_json.hpp"
#include "editor/api/page_api.hpp"
#include "scene/file/value_json.hpp"

namespace hangar {
namespace {

Result<EditorCamera> cameraOf(const Argument& described) {
  const Vec3 eye = HANGAR_TRY(described.at("eye").as<Vec3>());
  const Vec3 target = HANGAR_TRY(described.at("target").as<Vec3>());
  EditorCamera camera =
      EditorCamera::looking(eye, target, HANGAR_TRY(described.at("up").valueOr(kUp)));
  Lens& lens = camera.viewpoint.lens;
  lens.fovDegrees = HANGAR_TRY(described.at("fovDegrees").valueOr(lens.fovDegrees));
  lens.orthoHeight = HANGAR_TRY(described.at("orthoHeight").valueOr(0.0F));
  lens.farClip = std::max(lens.farClip, 4 * camera.focusDistance);
  if (!camera.usable()) {
    return fail(Fault::BadRequest,
                "a camera needs an eye apart from its target, fovDegrees from 1 to 170 and an "
                "orthoHeight that is not negative");
  }
  return camera;
}

Result<Lighting> lightingOf(Scene& scene, const Argument& light) {
  Atmosphere air = Lighting::of(scene).atmosphere;
  air.sceneColour = HANGAR_TRY(light.at("sceneColour").as<Vec3>());
  air.fogEnd = 0;
  const Vec3 direction = HANGAR_TRY(light.at("direction").as<Vec3>());
  return Lighting{air, {{HANGAR_TRY(light.at("colour").as<Vec3>()), unitOr(direction, -kUp)}}};
}

Result<View> viewOf(Editor& editor, const Argument& request) {
  const Vec2 size = HANGAR_TRY(request.at("size").as<Vec2>());
  View view{.scene = &editor.scene(),
            .viewpoint = HANGAR_TRY(cameraOf(request.at("camera"))).viewpoint,
            .size = glm::clamp(size, -1.0F, 1e6F)};
  if (const Argument time = request.at("timeMs"); time.given()) {
    view.timeMs = HANGAR_TRY(time.as<float>());
  }
  if (const Argument light = request.at("light"); light.given()) {
    view.lighting = HANGAR_TRY(lightingOf(editor.scene(), light));
  }
  view.effects = HANGAR_TRY(request.at("effects").valueOr(true));
  return view;
}

Result<> capture(Editor& editor, const Argument& arguments, const PageApi::Reply& reply) {
  editor.engine().library().whenIdle([&editor, kept = arguments.json(), reply] {
    const Result<View> view = viewOf(editor, Argument(kept).at(0, "request"));
    if (!view) return reply(std::unexpected(view.error()));
    editor.engine().capture(*view).then(
        [reply](Result<Image> picture) { reply(std::move(picture).transform(imageToJson)); });
  });
  return {};
}

Result<Json> drafts(Editor& editor, const Argument& arguments) {
  bool& allowed = editor.engine().rendering().drafting.allowed;
  allowed = HANGAR_TRY(arguments.at(0, "on").valueOr(allowed));
  return Json(allowed);
}

Result<Json> look(Editor& editor, const Argument& arguments) {
  editor.view().camera() = HANGAR_TRY(cameraOf(arguments.at(0, "camera")));
  editor.engine().requestRender();
  return Json();
}

Result<Json> pixelOf(Editor& editor, const Argument& arguments) {
  const SceneViewPlace& place = editor.view().place;
  const std::optional<Vec2> pixel = Projector(editor.view().camera().viewpoint, place.size)
                                        .pixelOf(HANGAR_TRY(arguments.at(0, "point").as<Vec3>()));
  return pixel ? toJson(place.pageOrigin + *pixel / place.pixelRatio) : Json();
}

Json stats(Editor& editor, const Argument& /*arguments*/) {
  Engine& engine = editor.engine();
  const DrawStats& drawn = engine.rendering().stats();
  return {{"frames", engine.framesDrawn()},
          {"scenePictures", engine.rendering().scenePicturesDrawn()},
          {"drawCalls", drawn.drawCalls},
          {"effectBatches", drawn.effectBatches},
          {"particles", drawn.particles},
          {"triangles", drawn.triangles},
          {"objectsTested", drawn.objectsTested},
          {"objectsCulled", drawn.objectsCulled},
          {"gpuObjects", engine.host().device().objectCount()},
          {"gpuObjectsByLabel", engine.host().device().countByLabel()},
          {"nodes", editor.scene().nodeCount()},
          {"scenes", engine.scenes().scenes().size()},
          {"bytesRead", engine.library().bytesRead()}};
}

}  // namespace

void defineViewCalls(PageApi& api, Editor& editor) {
  api.defineSlow("capture", std::bind_front(capture, std::ref(editor)));
  api.define("view.look", std::bind_front(look, std::ref(editor)));
  api.define("view.project", std::bind_front(pixelOf, std::ref(editor)));
  api.define("view.drafts", std::bind_front(drafts, std::ref(editor)));
  api.define("stats", std::bind_front(stats, std::ref(editor)));

  api.define("displays.list",
             [&](const Argument&) { return Json(editor.scene().renderConfig().displays()); });
  api.define("displays.add", [&](const Argument& arguments) -> Result<Json> {
    const std::string name = HANGAR_TRY(arguments.at(0, "name").as<std::string>());
    if (name.empty()) return fail(Fault::BadRequest, "a display needs a name");
    HANGAR_TRY(addDisplay(editor, name));
    return Json();
  });
  api.define("displays.remove", [&](const Argument& arguments) -> Result<Json> {
    const std::string name = HANGAR_TRY(arguments.at(0, "name").as<std::string>());
    HANGAR_TRY(removeDisplay(editor, name));
    return Json();
  });
}

}  // namespace hangar
