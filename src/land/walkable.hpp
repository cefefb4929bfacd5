#pragma once

#include <span>
#include <vector>

#include "land/landscape.hpp"
#include "parkan/world/areals.hpp"

// Where the game's units can walk.
namespace hangar::land {

using parkan::Areal;

/// Rectangles of lake, of steep ground and of walkable ground, on a grid of at most `cells` a side.
std::vector<Areal> arealsOf(const parkan::Terrain& terrain, int cells);
/// `stored` are the stored map's areals, if any. They are kept while no ground has become blocked
/// or free. After that, what they closed off stays closed wherever the ground is unchanged.
std::vector<Areal> arealsOf(const Landscape& landscape, std::span<const Areal> stored);

/// For each areal, a number that it shares with all that can be reached from it on foot; 0 if it is
/// not walkable. Each of `bridges` is the box of something that can be walked over.
std::vector<int> districtsOf(std::span<const Areal> areals, std::span<const Box> bridges = {});

}  // namespace hangar::land
