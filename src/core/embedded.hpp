#pragma once

#include <string_view>

namespace hangar {

/// The bytes of a file that the build compiled in: `shaders/NAME` from `assets/shaders/`, and
/// `fonts/NAME`. Asking for any other name is a bug and aborts.
std::string_view embeddedFile(std::string_view name);

}  // namespace hangar
