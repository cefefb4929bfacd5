#pragma once

#include <optional>
#include <string_view>

namespace hangar {

/// Works out what was typed in a number field: numbers with a point or a comma, + - * / and
/// brackets. Spaces and degree signs are passed over. None unless it is whole and finite.
std::optional<float> parseSum(std::string_view typed);

}  // namespace hangar
