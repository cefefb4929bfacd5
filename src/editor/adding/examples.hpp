#pragma once

#include <functional>
#include <string_view>

#include "editor/editor.hpp"

// Scenes made of the demo pack alone.
namespace hangar {

/// `id` is "bay", "displays", "effects", or the id of a `Feature`'s example. `done` is called once,
/// now or later.
void openExample(Editor& editor, std::string_view id, const std::function<void(Result<>)>& done);

/// One command for each example, in the File menu.
void addExampleCommands(Editor& editor);

}  // namespace hangar
