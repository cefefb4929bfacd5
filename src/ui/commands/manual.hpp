#pragma once

#include <string_view>

#include "editor/editor.hpp"

namespace hangar::ui {

/// In a new tab. `page` is the stem of a file in `docs/`, and may go on with `#` and a heading.
void openManual(Editor& editor, std::string_view page);

/// The manual's pages, and the languages.
void addHelpCommands(Editor& editor);

}  // namespace hangar::ui
