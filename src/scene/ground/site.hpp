#pragma once

#include <span>
#include <vector>

#include "parkan/world/terrain.hpp"

namespace hangar {

/// The two rings of a building's footprint, in the world and level with its base.
struct Site {
  std::vector<Vec3> inner{};
  std::vector<Vec3> outer{};

  bool operator==(const Site&) const = default;
};

/// Removes what lies inside the outer ring from `faces`, clipping those that it crosses. Liquid
/// stays.
void cutAway(std::vector<parkan::TerrainFace>& faces, const Site& site);

/// The faces between the rings, from the ground at the outer one to the building's base at the
/// inner. None if the outer ring leaves the map, where the game cannot cut either.
std::vector<parkan::TerrainFace> bandOf(const Site& site, const parkan::Terrain& terrain);

}  // namespace hangar
