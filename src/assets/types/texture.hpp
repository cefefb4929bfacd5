#pragma once

#include <optional>

#include "model/texture.hpp"
#include "parkan/surface/texture.hpp"

namespace hangar::assets {

/// For a font, the texture is its atlas.
struct Texture : model::Texture {
  std::optional<parkan::TextureHeader> stored{};  ///< Set only for a game texture.
};

/// A texture of one level, made in memory.
Texture textureOf(Image image);
/// A decoded PNG, JPEG or WebP. The GPU makes its smaller levels.
Texture pictureOf(Image image);

}  // namespace hangar::assets
