#pragma once

#include <string_view>

#include "assets/library.hpp"

namespace hangar {

/// Advice for a drop that went well and still gives nothing to look at: another game's files, or
/// a subfolder of this game. Empty for any other drop.
std::string_view adviceOn(const assets::Report& dropped, const assets::Library& library);

}  // namespace hangar
