#pragma once

#include <functional>
#include <string_view>

#include "editor/editor.hpp"

// Scenes made of the demo pack alone.
namespace hangar {

/// `id` is "bay", "displays", "effects", or that of one of the feature's. `done` is called once, at
/// once or later.
void openExample(Editor& editor, std::string_view id, const std::function<void(Result<>)>& done);

/// One command for each, in the File menu.
void addExampleCommands(Editor& editor);

}  // namespace hangar
