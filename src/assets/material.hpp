#pragma once

#include <vector>

#include "assets/asset.hpp"
#include "assets/texture.hpp"
#include "parkan/material.hpp"

namespace hangar::assets {

struct Material {
  parkan::Material data;
  /// One for each phase, null where it is untextured. Draw one that is not Ready as white.
  std::vector<Shared<Texture>> textures;
  std::string ref{};  ///< Empty for one made in memory.

  /// A still material of one phase, made in memory.
  static Material plain(const parkan::Colours& colours, Shared<Texture> texture = nullptr,
                        parkan::Blend blend = parkan::Blend::Opaque);
};

}  // namespace hangar::assets
