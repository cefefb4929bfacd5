#pragma once

#include <optional>

#include "model/texture.hpp"
#include "parkan/surface/texture.hpp"

namespace hangar::assets {

/// Of a font, its atlas.
struct Texture : model::Texture {
  std::optional<parkan::TextureHeader> stored{};  ///< Of one of the game's.
};

/// A texture of one level, made in memory.
Texture textureOf(Image image);
/// A decoded PNG, JPEG or WebP. The GPU makes its smaller levels.
Texture pictureOf(Image image);

}  // namespace hangar::assets
