#pragma once

#include <string>
#include <string_view>

namespace hangar {

/// The source of `assets/scripts/NAME`, with the text that it shows in the user's language.
std::string bundledScript(std::string_view name);

}  // namespace hangar
