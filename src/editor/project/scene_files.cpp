#include "editor/project/scene_files.hpp"

#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "editor/adding/adding.hpp"
#include "editor/assets/downloads.hpp"
#include "project/json_packing.hpp"
#include "scene/file/scene_file.hpp"
#include "scene/file/value_json.hpp"
#include "scene/stand_ins.hpp"

namespace hangar {
namespace {

/// Calls `visit` with the name and the value of each saved field of the camera.
template <class Visit>
void eachPart(EditorCamera& camera, const Visit& visit) {
  visit("eye", camera.viewpoint.eye);
  visit("rotation", camera.viewpoint.rotation);
  visit("focusDistance", camera.focusDistance);
  visit("fovDegrees", camera.viewpoint.lens.fovDegrees);
  visit("orthoHeight", camera.viewpoint.lens.orthoHeight);
}

Json cameraToJson(EditorCamera camera) {
  Json json = Json::object();
  eachPart(camera, [&](const char* name, const auto& part) { json[name] = toJson(part); });
  return json;
}

/// A bad camera is no reason to refuse a scene, so invalid data falls back to the defaults.
EditorCamera cameraFromJson(const Json& json) {
  EditorCamera camera;
  eachPart(camera, [&]<class T>(const char* name, T& part) {
    if (!json.contains(name)) return;
    if (const Result<Value> value = valueFromJson(json[name], part, name))
      part = std::get<T>(*value);
  });
  return camera.usable() ? camera : EditorCamera{};
}

Json boundsToJson(const std::vector<StandIns::Remembered>& sizes) {
  JsonMembers members;
  for (const auto& [ref, box] : sizes) {
    members.emplace_back(ref, numbersToJson(std::array{box.min.x, box.min.y, box.min.z, box.max.x,
                                                       box.max.y, box.max.z}));
  }
  return objectOf(std::move(members));
}

/// Bad bounds are no reason to refuse a scene, so invalid entries are skipped.
std::vector<StandIns::Remembered> boundsFromJson(const Json& json) {
  std::vector<StandIns::Remembered> sizes;
  if (!json.is_object()) return sizes;
  for (const auto& [ref, list] : json.get_ref<const Json::object_t&>()) {
    std::array<float, 6> at{};
    if (numbersFromJson(list, at, "bounds")) {
      sizes.push_back({ref, {{at[0], at[1], at[2]}, {at[3], at[4], at[5]}}});
    }
  }
  return sizes;
}

}  // namespace

Json viewStateOf(Scene& scene) { return {{"camera", cameraToJson(Document::of(scene).camera)}}; }

Json editorStateOf(Scene& scene) {
  Json state = viewStateOf(scene);
  state["bounds"] = boundsToJson(StandIns::measure(scene));
  return state;
}

void adoptEditorState(Scene& scene, const Json& state) {
  if (state.contains("camera")) Document::of(scene).camera = cameraFromJson(state["camera"]);
  if (state.contains("bounds")) StandIns::recall(scene, boundsFromJson(state["bounds"]));
}

Result<> openScene(Editor& editor, std::unique_ptr<Scene> scene) {
  return editor.engine().game().open(std::move(scene));
}

Result<std::unique_ptr<Scene>> sceneOf(std::string_view file, const NodeRegistry& types,
                                       assets::Library& library) {
  Json state;
  std::unique_ptr<Scene> scene = HANGAR_TRY(readScene(file, types, library, state));
  adoptEditorState(*scene, state);
  return scene;
}

std::string saveScene(Scene& scene) { return saveScene(scene, Document::of(scene).camera); }

std::string saveScene(Scene& scene, const EditorCamera& camera) {
  Json state = editorStateOf(scene);
  state["camera"] = cameraToJson(camera);
  std::string file = writeScene(scene, state);
  return file.size() > limits::kSceneTextBytes ? compactJson(file).text : std::move(file);
}

void downloadScene(Editor& editor) {
  Scene& scene = *editor.engine().game().edited();
  download(editor, project::fileNameFor(scene.name()) + ".hangar.json", bytesOf(saveScene(scene)));
}

std::unique_ptr<Scene> newScene(assets::Library& library) {
  auto scene = std::make_unique<Scene>("Untitled", library);
  placeNew(scene->root(), "Environment", "Environment", {});
  placeNew(scene->root(), "Light", "Sun",
           {{"position", Vec3(-3, -3, 5)},
            {"rotation", facing({-0.5F, -0.45F, -0.75F})},
            {"shadows", true}});
  placeNew(scene->root(), "Camera", "Camera",
           {{"position", Vec3(-4.2F, 7.2F, 2.4F)}, {"rotation", facing({4.2F, -7.2F, -0.8F})}});
  Document::of(*scene).camera = EditorCamera::looking({6.5F, 8.5F, 4.8F}, {0, 0, 1.2F});
  return scene;
}

}  // namespace hangar
