#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "editor/editor.hpp"
#include "editor/link.hpp"

// Scenes together with the editor's own state: making, opening, saving and sharing them.
namespace hangar {

/// What is saved under the scene file's `editor` key. It may visit every node.
Json editorStateOf(Scene& scene);
/// The members of that which do not depend on the scene's assets, at a cost that is always small.
Json viewStateOf(Scene& scene);
/// Whatever is wrong in `state` is done without.
void adoptEditorState(Scene& scene, const Json& state);

/// Every way of opening a scene ends here. Ends Play and replaces the edited scene.
Result<> openScene(Editor& editor, std::unique_ptr<Scene> scene);

// One that is refused changes nothing.
Result<> openScene(Editor& editor, std::string_view file);
Result<> openLink(Editor& editor, const Link& link);
/// The error's ref is the file's path.
void openSceneFile(Editor& editor, const assets::DroppedFile& file,
                   std::function<void(Result<>)> done);

/// The scene file's text, with the editor camera and the sizes of its models.
std::string saveScene(Scene& scene);

// These act on the edited scene, also during Play.
/// Has the page download it as `NAME.hangar.json`.
void downloadScene(Editor& editor);
/// With the view that the editor shows now.
Result<Link> linkTo(Editor& editor, LinkOptions options);
/// One undo step.
Result<> renameScene(Editor& editor, std::string_view name);

/// Only a sky, a sun and a camera.
std::unique_ptr<Scene> newScene(assets::Library& library);

}  // namespace hangar
