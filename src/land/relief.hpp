#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "land/landscape.hpp"

// The heights that a new map starts with.
namespace hangar::land {

/// A height for each knot of a grid, row by row from the south.
struct Relief {
  int cells = 0;
  std::vector<float> heights{};
  float precision = 0.004F;  ///< Twice the error allowed in a stored height.

  static Relief flat(int cells, float height);
  /// Coordinates past the edge are clamped to the grid.
  float at(int x, int y) const;
};

enum class Landform : std::uint8_t { Hills, Islands, Canyons };

/// The sea of `Islands` is at 0. The highest ground is at about `height`.
Relief generateRelief(Landform form, int cells, float height, int seed);

/// The rows that a new map is painted with, over its bare ground. 0 leaves one out.
struct Cover {
  std::uint8_t shore = 0;
  std::uint8_t cliffs = 0;
  std::uint8_t peaks = 0;
};

/// The patches that give `net`, a grid, this relief, painted by height and slope.
std::vector<SharedBytes> patchesOf(const Net& net, const Relief& relief, const Cover& cover,
                                   std::optional<float> waterLevel);

}  // namespace hangar::land
