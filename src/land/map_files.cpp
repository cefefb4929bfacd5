#include "land/map_files.hpp"

#include <algorithm>

#include "land/rows.hpp"
#include "parkan/model/wear.hpp"

namespace hangar::land {

std::vector<std::uint8_t> rowsUsedBy(const parkan::Terrain& terrain) {
  std::array<bool, kRowCount> used{};
  used[kFootingRow] = true;
  for (const parkan::TerrainSquare& square : terrain.squares) {
    for (const TerrainFace& face : *square.faces) {
      used[face.base] = used[face.overlay.value_or(face.base)] = true;
    }
  }
  std::vector<std::uint8_t> rows;
  for (std::size_t row = 0; row < kRowCount; ++row) {
    if (used[row]) rows.push_back(static_cast<std::uint8_t>(row));
  }
  return rows;
}

Result<MapFiles> writeMap(const parkan::Terrain& terrain, std::span<const Areal> areals,
                          std::span<const RowNames> names) {
  std::array<std::uint8_t, kRowCount> places{};
  parkan::Wear colours;
  parkan::Wear details;
  for (const std::uint8_t row : rowsUsedBy(terrain)) {
    places[row] = static_cast<std::uint8_t>(colours.materials.size());
    colours.materials.push_back(names[row].colour);
    details.materials.push_back(names[row].detail);
  }
  TerrainFaces faces = terrain.faces();
  for (TerrainFace& face : faces) {
    face.base = places[face.base];
    if (face.overlay) face.overlay = places[*face.overlay];
  }
  MapFiles files;
  files["Land.msh"] = HANGAR_TRY(parkan::writeTerrain(faces, terrain.grid));
  files["Land.map"] = HANGAR_TRY(parkan::writeAreals(areals));
  files["Land1.wea"] = HANGAR_TRY(parkan::writeWear(colours));
  files["Land2.wea"] = HANGAR_TRY(parkan::writeWear(details));
  return files;
}

}  // namespace hangar::land
