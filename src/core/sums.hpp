#pragma once

#include <optional>
#include <string_view>

namespace hangar {

/// Works out what was typed in a number field: numbers with a point or a comma, + - * / and
/// brackets. Skips spaces and degree signs. None unless all of it parses to a finite number.
std::optional<float> parseSum(std::string_view typed);

}  // namespace hangar
