#pragma once

#include <string_view>

#include "assets/library.hpp"

namespace hangar {

/// What to do about a drop that went well and still gives nothing to look at: one of another
/// game's files, or of a folder from inside this one. Empty for any other.
std::string_view adviceOn(const assets::Report& dropped, const assets::Library& library);

}  // namespace hangar
