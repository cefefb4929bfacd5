#pragma once

#include <string>

namespace hangar::ui {

/// The room, in CSS pixels, that a row leaves on its right for `resetButton`.
constexpr float kResetWidth = 18;

/// The arrow that resets the row `name` to its default. Call it before the row's label.
bool resetButton(const std::string& name);

}  // namespace hangar::ui
