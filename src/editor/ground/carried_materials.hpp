#pragma once

#include "editor/ground/game_files.hpp"
#include "land/map_files.hpp"
#include "scene/ground_materials.hpp"

namespace hangar {

/// The names by which the game finds a row's materials. A picture, and a material of the demo's in
/// another game, become new entries of `game`. They must have loaded.
Result<land::RowNames> carryMaterial(const GroundMaterials& materials, std::uint8_t row,
                                     GameFiles& game);

}  // namespace hangar
