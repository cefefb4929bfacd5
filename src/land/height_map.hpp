#pragma once

#include <cstdint>
#include <vector>

#include "core/image.hpp"
#include "land/relief.hpp"

namespace hangar::land {

/// A picture of heights, with its top row in the north. Its corner pixels are the map's corners.
struct HeightMap {
  Size size{0};
  std::vector<std::uint16_t> values{};

  /// From the red of each pixel.
  static HeightMap of(const Image& image);
  /// Black is the lowest ground and white the highest, which `range` gets.
  static HeightMap of(const Landscape& landscape, Vec2& range);
};

/// Black and white go to the ends of `range`. A picture that is not square is stretched. One that
/// has only 256 greys is smoothed, by at most half a grey, so that gentle slopes have no terraces.
Relief reliefOf(const HeightMap& map, int cells, Vec2 range);

/// From above, in greys that follow the height, as the game's minimaps are.
Image minimapOf(const parkan::Terrain& terrain);

}  // namespace hangar::land
