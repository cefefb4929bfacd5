#pragma once

#include <span>

#include "core/image.hpp"
#include "parkan/world/areals.hpp"

namespace hangar {

/// A see-through plan of `box`, with row 0 in the south: green where units can walk, blue on a lake
/// and red elsewhere.
Image walkablePicture(std::span<const parkan::Areal> areals, const Box& box);

}  // namespace hangar
