#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "editor/editor.hpp"

// Scenes together with the editor's own state: making, opening and saving them.
namespace hangar {

/// What is saved under the scene file's `editor` key. It may visit every node.
Json editorStateOf(Scene& scene);
/// The members of that which do not depend on the scene's assets, at a cost that is always small.
Json viewStateOf(Scene& scene);
/// Whatever is wrong in `state` is done without.
void adoptEditorState(Scene& scene, const Json& state);

/// A loose scene, from a scene file's text. The error's ref is the place in the text.
Result<std::unique_ptr<Scene>> sceneOf(std::string_view file, const NodeRegistry& types,
                                       assets::Library& library);
/// Ends Play, and opens it as a draft of the project with a history of its own.
Result<> openScene(Editor& editor, std::unique_ptr<Scene> scene);

/// The scene file's text, with the editor camera and the sizes of its models. One that would be too
/// long to read again does without its spacing.
std::string saveScene(Scene& scene);
std::string saveScene(Scene& scene, const EditorCamera& camera);
/// Has the page download the edited scene as `NAME.hangar.json`.
void downloadScene(Editor& editor);

/// Only a sky, a sun and a camera.
std::unique_ptr<Scene> newScene(assets::Library& library);

}  // namespace hangar
