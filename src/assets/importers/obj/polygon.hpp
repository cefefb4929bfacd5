#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace hangar::assets::obj {

/// Cuts a roughly flat polygon, which may be concave, into triangles that turn the way it does.
/// Gives three positions in `corners` for each.
std::vector<std::uint32_t> triangulate(std::span<const Vec3> corners);

}  // namespace hangar::assets::obj
