#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "editor/editor.hpp"

// Scenes together with the editor's own state.
namespace hangar {

/// The scene file's text, with the editor camera.
std::string saveScene(Scene& scene);
/// Ends Play and replaces the edited scene. A file that is refused changes nothing.
Result<> openScene(Editor& editor, std::string_view file);

/// What a first visit shows: the demo pack's walker on its pad.
std::unique_ptr<Scene> starterScene(assets::Library& library);

}  // namespace hangar
