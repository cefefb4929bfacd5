#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>

#include "land/walkable.hpp"

namespace hangar::land {

/// A row's entries of `Material.lib`.
struct RowNames {
  std::string colour;
  std::string detail;
};

/// By name: `Land.msh`, `Land.map`, `Land1.wea` and `Land2.wea`.
using MapFiles = std::map<std::string, Buffer>;

/// The material rows that the terrain's faces use, and the row for footings, in order.
std::vector<std::uint8_t> rowsUsedBy(const parkan::Terrain& terrain);

/// The wears get only the rows that are used. `names` is by row.
Result<MapFiles> writeMap(const parkan::Terrain& terrain, std::span<const Areal> areals,
                          std::span<const RowNames> names);

}  // namespace hangar::land
