#include "editor/documents.hpp"

#include <nlohmann/json.hpp>

#include "core/limits.hpp"
#include "editor/adding.hpp"
#include "engine/registry.hpp"
#include "scene/scene_file.hpp"
#include "scene/stand_ins.hpp"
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

Json boundsToJson(const std::vector<StandIns::Remembered>& sizes) {
  JsonMembers members;
  for (const auto& [ref, box] : sizes) {
    members.emplace_back(ref, numbersToJson(std::array{box.min.x, box.min.y, box.min.z, box.max.x,
                                                       box.max.y, box.max.z}));
  }
  return objectOf(std::move(members));
}

/// Nor is a size.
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

std::string saveWithView(Scene& scene, const EditorCamera& camera) {
  Json state = editorStateOf(scene);
  state["camera"] = cameraToJson(camera);
  return writeScene(scene, state);
}

std::string_view trimmed(std::string_view words, std::string_view unwanted) {
  words.remove_prefix(std::min(words.find_first_not_of(unwanted), words.size()));
  return words.substr(0, words.find_last_not_of(unwanted) + 1);
}

/// One that every system takes.
std::string fileNameFor(std::string_view sceneName) {
  constexpr std::size_t kMostBytes = 200;
  constexpr std::u32string_view kForbidden = UR"(/\:*?"<>|)";
  std::string name;
  while (!sceneName.empty() && name.size() < kMostBytes) {
    const char32_t point = takeCodePoint(sceneName);
    appendCodePoint(name, point < ' ' || kForbidden.contains(point) ? U'_' : point);
  }
  const std::string_view stem = trimmed(name, ". ");
  return text("{}.hangar.json", stem.empty() ? "Untitled" : stem);
}

Scene& editedScene(Editor& editor) { return *editor.engine().game().edited(); }

}  // namespace

Json viewStateOf(Scene& scene) { return {{"camera", cameraToJson(Workspace::of(scene).camera)}}; }

Json editorStateOf(Scene& scene) {
  Json state = viewStateOf(scene);
  state["bounds"] = boundsToJson(StandIns::measure(scene));
  return state;
}

void adoptEditorState(Scene& scene, const Json& state) {
  if (state.contains("camera")) Workspace::of(scene).camera = cameraFromJson(state["camera"]);
  if (state.contains("bounds")) StandIns::recall(scene, boundsFromJson(state["bounds"]));
}

Result<> openScene(Editor& editor, std::unique_ptr<Scene> scene) {
  return editor.engine().game().open(std::move(scene));
}

Result<> openScene(Editor& editor, std::string_view file) {
  Json state;
  std::unique_ptr<Scene> scene =
      HANGAR_TRY(readScene(file, sceneNodeTypes(), editor.engine().library(), state));
  adoptEditorState(*scene, state);
  return openScene(editor, std::move(scene));
}

Result<> openLink(Editor& editor, const Link& link) {
  const Result<> opened =
      link.sceneText().and_then([&](std::string_view file) { return openScene(editor, file); });
  if (!opened) {
    return fail(opened.error().fault, "the link was not opened: {}", opened.error().message());
  }
  if (link.options.play) editor.run("game.play");
  return {};
}

void openSceneFile(Editor& editor, const assets::DroppedFile& file,
                   std::function<void(Result<>)> done) {
  const auto finish = [&editor, path = file.path, done = std::move(done)](Result<Buffer> bytes) {
    done(bytes.and_then([&](Bytes read) { return openScene(editor, charactersOf(read)); })
             .transform_error(
                 [&](const Error& error) { return Error{error.fault, error.message(), path}; }));
  };
  if (file.size > limits::kSceneTextBytes) {
    finish(fail(Fault::OverLimit, "a scene's text can be at most {} MiB",
                limits::kSceneTextBytes / limits::kMebibyte));
  } else if (file.size == 0) {
    finish(Buffer{});
  } else {
    editor.engine().host().files().read(file.id, 0, static_cast<std::size_t>(file.size), finish);
  }
}

std::string saveScene(Scene& scene) { return saveWithView(scene, Workspace::of(scene).camera); }

void downloadScene(Editor& editor) {
  Scene& scene = editedScene(editor);
  editor.engine().host().tell(
      "download", {{"name", fileNameFor(scene.name())}, {"contents", saveScene(scene)}});
}

Result<Link> linkTo(Editor& editor, LinkOptions options) {
  return Link::of(saveWithView(editedScene(editor), editor.workspace().camera), options);
}

Result<> renameScene(Editor& editor, std::string_view name) {
  name = trimmed(name, " \t\n");
  if (name.empty()) return fail(Fault::BadRequest, "a scene needs a name");
  Transaction edit = Workspace::of(editedScene(editor)).history().begin("Rename scene");
  HANGAR_TRY(edit.renameScene(std::string(name)));
  edit.commit();
  return {};
}

std::unique_ptr<Scene> newScene(assets::Library& library) {
  auto scene = std::make_unique<Scene>("Untitled", library);
  placeNew(scene->root(), "Environment", "Environment", {});
  placeNew(scene->root(), "Light", "Sun",
           {{"position", Vec3(-3, -3, 5)}, {"rotation", facing({-0.5F, -0.45F, -0.75F})}});
  placeNew(scene->root(), "Camera", "Camera",
           {{"position", Vec3(-4.2F, 7.2F, 2.4F)}, {"rotation", facing({4.2F, -7.2F, -0.8F})}});
  Workspace::of(*scene).camera = EditorCamera::looking({6.5F, 8.5F, 4.8F}, {0, 0, 1.2F});
  return scene;
}

}  // namespace hangar
