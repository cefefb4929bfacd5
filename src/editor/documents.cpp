#include "editor/documents.hpp"

#include <nlohmann/json.hpp>

#include "editor/operations.hpp"
#include "engine/registry.hpp"
#include "scene/scene_file.hpp"
#include "scene/value_json.hpp"

namespace hangar {
namespace {

/// Calls `visit` with the name of each stored part of the camera, and the part.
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

/// A view is not worth refusing a scene for: anything wrong gives the standard one.
EditorCamera cameraFromJson(const Json& json) {
  EditorCamera camera;
  eachPart(camera, [&]<class T>(const char* name, T& part) {
    if (!json.contains(name)) return;
    if (const Result<Value> value = valueFromJson(json[name], part, name))
      part = std::get<T>(*value);
  });
  return camera.usable() ? camera : EditorCamera{};
}

}  // namespace

std::string saveScene(Scene& scene) {
  return writeScene(scene, {{"camera", cameraToJson(Workspace::of(scene).camera)}});
}

Result<> openScene(Editor& editor, std::string_view file) {
  Json state;
  std::unique_ptr<Scene> scene =
      HANGAR_TRY(readScene(file, sceneNodeTypes(), editor.engine().library(), state));
  if (state.contains("camera")) Workspace::of(*scene).camera = cameraFromJson(state["camera"]);
  return editor.engine().game().open(std::move(scene));
}

std::unique_ptr<Scene> starterScene(assets::Library& library) {
  auto scene = std::make_unique<Scene>("Hangar bay", library);
  const auto add = [&](std::string_view type, const char* name, const PropertyValues& values) {
    const NodePtr node = (*sceneNodeTypes().find(type))->create();
    std::ignore = node->set("name", std::string(name));
    for (const auto& [property, value] : values) std::ignore = node->set(property, value);
    scene->root().add(node);
  };
  add("Environment", "Environment", {});
  add("Light", "Sun",
      {{"position", Vec3(-3, -3, 5)}, {"rotation", facing({-0.5F, -0.45F, -0.75F})}});
  add("Camera", "Camera",
      {{"position", Vec3(-4.2F, 7.2F, 2.4F)}, {"rotation", facing({4.2F, -7.2F, -0.8F})}});
  add("Model", "Pad", {{"asset", std::string("@demo/static.rlb:pad.msh")}});
  add("Model", "Walker", {{"asset", std::string("@demo/bases.rlb:walker.msh")}});
  Workspace::of(*scene).camera = EditorCamera::looking({6.5F, 8.5F, 4.8F}, {0, 0, 1.2F});
  return scene;
}

}  // namespace hangar
