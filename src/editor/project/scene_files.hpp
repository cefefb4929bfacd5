#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "editor/editor.hpp"

// Scenes together with the editor's own state: making, opening and saving them.
namespace hangar {

/// What is saved under the scene file's `editor` key. It may visit every node.
Json editorStateOf(Scene& scene);
/// The part of `editorStateOf` that does not depend on the scene's assets. Always cheap.
Json viewStateOf(Scene& scene);
/// Invalid parts of `state` are ignored.
void adoptEditorState(Scene& scene, const Json& state);

/// A loose scene, from a scene file's text. The error's ref is the place in the text.
Result<std::unique_ptr<Scene>> sceneOf(std::string_view file, const NodeRegistry& types,
                                       assets::Library& library);
/// Ends Play, and opens `scene` as a draft of the project with a history of its own.
Result<> openScene(Editor& editor, std::unique_ptr<Scene> scene);

/// The scene file's text, with the editor camera and the sizes of its models. Whitespace is left
/// out if the text would otherwise be too long to load.
std::string saveScene(Scene& scene);
std::string saveScene(Scene& scene, const EditorCamera& camera);
/// Has the page download the edited scene as `NAME.hangar.json`.
void downloadScene(Editor& editor);

/// Only a sky, a sun and a camera.
std::unique_ptr<Scene> newScene(assets::Library& library);

}  // namespace hangar
