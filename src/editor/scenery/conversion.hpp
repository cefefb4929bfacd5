#pragma once

#include <set>
#include <string>

#include "editor/ground/game_files.hpp"

namespace hangar {

/// A model as the game's scenery: one still node.
struct Conversion {
  Buffer mesh{};
  Buffer wear{};
  assets::Shared<assets::Model> result{};  ///< Read back from what was written.
  std::set<std::string> losses{};          ///< Each is a sentence.
};

/// `shape` is what the game cannot do by placing it, such as an uneven scale. The materials and
/// textures that `game` lacks are added to it. They must have loaded.
Result<Conversion> convertToScenery(const assets::Model& model, std::string_view name,
                                    const Mat3& shape, GameFiles& game);

}  // namespace hangar
