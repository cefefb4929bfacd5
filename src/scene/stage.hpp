#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hangar {

/// The steps of a frame, in the game's order. Each tick repeats the first two, and each picture of
/// a scene those from `Culling` to `Overlay`.
enum class Stage : std::uint8_t {
  Simulation,
  Animation,  ///< Advances the clocks of models, materials and effects.
  Culling,    ///< Of objects; then the survivors are posed and culled by slot.
  Resolve,    ///< Finds materials and textures, and puts what is to be drawn in order.
  MeshDraw,
  Effects,
  Overlay,  ///< Text, the editor's handles and its interface.
  Present,
};

constexpr std::size_t kStageCount = static_cast<std::size_t>(Stage::Present) + 1;

constexpr std::string_view nameOf(Stage stage) {
  constexpr std::array<std::string_view, kStageCount> kNames{"simulation", "animation", "culling",
                                                             "resolve",    "mesh draw", "effects",
                                                             "overlay",    "present"};
  return kNames[static_cast<std::size_t>(stage)];
}

}  // namespace hangar
