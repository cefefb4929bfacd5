#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/later.hpp"
#include "editor/editor.hpp"
#include "editor/ground/palette.hpp"
#include "land/relief.hpp"

namespace hangar {

/// What a new map is made from.
struct MapRecipe {
  /// The most cells with which a map, its coarse level and some water fit the game.
  static constexpr int kMostGameCells = 80;

  float size = 800;
  int cells = 64;
  // The heights come from the first of these sources that is set; with none the map is flat.
  std::string heightMap{};  ///< The ref of a picture.
  std::optional<land::Landform> landform{};
  Vec2 range{0, 80};  ///< Of the picture's black and white. A landform reaches from 0 to its top.
  int seed = 1;
  float height = 0;  ///< Of flat ground.
  std::optional<float> water{};
  /// The bare ground, and what shores, cliffs and peaks are painted with. Only the first is needed;
  /// without it they are `usualCover`.
  std::array<std::string, 4> cover{};
};

/// The game's commonest materials if it has been dropped, and otherwise the demo's.
std::array<std::string, 4> usualCover(std::span<const Swatch> known);

/// Builds the open scene's ground from `recipe`, in one undo step, and gives the terrain's id. It
/// replaces any existing ground, and what stood on the old ground stands on the new.
Later<Result<NodeId>> createTerrain(Editor& editor, MapRecipe recipe);
/// Adds a scene to the project with the recipe's ground, a sky and a camera.
Later<Result<NodeId>> createMapScene(Editor& editor, MapRecipe recipe);

/// Points the editor's camera at `focus` like the game's initial strategic view, and adds a Camera
/// there.
void aimCameraFromAbove(Scene& scene, Vec3 focus, float distance);

}  // namespace hangar
