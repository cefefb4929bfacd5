#pragma once

#include <string>
#include <vector>

#include "core/later.hpp"
#include "editor/document/history.hpp"

// The materials that ground can be painted with.
namespace hangar {

class Terrain;

struct Swatch {
  std::string ref{};     ///< Of a material or a picture.
  std::string detail{};  ///< The material that goes with it in `Land2.wea`, if that is another.
};

/// The ground materials of all known maps: the game's by how many maps use them, and then
/// the demo's. `library` must outlive the work.
Later<std::vector<Swatch>> knownSwatches(assets::Library& library);
/// `ref` with the detail material that `known` gives it.
Swatch swatchOf(std::string_view ref, std::span<const Swatch> known);
/// The terrain's materials, without its liquids.
std::vector<Swatch> swatchesOf(const Terrain& terrain);

/// The swatch's material row in the terrain, added if missing.
Result<std::uint8_t> rowFor(Transaction& edit, const Terrain& terrain, const Swatch& swatch);

}  // namespace hangar
