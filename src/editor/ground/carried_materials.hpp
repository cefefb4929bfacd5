#pragma once

#include "editor/ground/game_files.hpp"
#include "land/map_files.hpp"
#include "scene/ground/ground_materials.hpp"

namespace hangar {

/// These two add an entry to `game`, and give its name. The picture is resized as the game needs.
/// `cells` are in units of its size.
Result<std::string> carryTexture(std::string_view name, Image picture, std::span<const Vec4> cells,
                                 GameFiles& game, bool keepsAlpha = false);
Result<std::string> carryNewMaterial(std::string_view name, const parkan::Material& material,
                                     GameFiles& game);

/// The names by which the game finds a row's materials. A picture, and a material of the demo's in
/// another game, become new entries of `game`. They must have loaded.
Result<land::RowNames> carryMaterial(const GroundMaterials& materials, std::uint8_t row,
                                     GameFiles& game);

}  // namespace hangar
