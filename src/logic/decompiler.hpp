#pragma once

#include <string>

#include "logic/compiler.hpp"

namespace hangar::logic {

/// A text that compiles to the same `.scr` and `.fml`. What the language cannot say otherwise
/// stands in it as raw fields. With `formerly`, its numbers are those of the mission as it was
/// loaded, and the text compiles to those that the same things have now.
std::string decompile(const Program& program, const Target& target, bool formerly = false);

}  // namespace hangar::logic
