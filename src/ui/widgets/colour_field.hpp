#pragma once

#include <optional>
#include <string_view>

#include "core/math.hpp"

namespace hangar::ui {

/// Takes "#f5a524" or "#fa2", with or without the sign.
std::optional<Vec3> parseColour(std::string_view typed);

/// A swatch that opens a picker, and the colour as CSS has it. Gives each new colour.
std::optional<Vec3> colourField(std::string_view name, Vec3 value, bool mixed);

}  // namespace hangar::ui
