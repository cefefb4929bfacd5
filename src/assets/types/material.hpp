#pragma once

#include <memory>
#include <string>
#include <vector>

#include "assets/asset.hpp"
#include "assets/types/texture.hpp"
#include "model/material.hpp"
#include "parkan/surface/material.hpp"

namespace hangar::assets {

struct Material {
  model::Material data;
  /// With the game's shading one for each phase, and otherwise one for each `model::Map`. Null
  /// where there is none. Draw without one that is not Ready.
  std::vector<Shared<Texture>> textures;
  std::string ref{};                                 ///< Empty for one made in memory.
  std::shared_ptr<const parkan::Material> stored{};  ///< Set only for a game material.

  /// A still material of one phase, made in memory.
  static Material plain(const model::Colours& colours, Shared<Texture> texture = nullptr,
                        model::Blend blend = model::Blend::Opaque);
};

}  // namespace hangar::assets
