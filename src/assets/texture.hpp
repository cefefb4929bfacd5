#pragma once

#include "parkan/texture.hpp"

namespace hangar::assets {

/// The stored mip `levels` and the `cells`. Of a font, its atlas.
using Texture = parkan::Texture;

/// A texture of one level, made in memory.
Texture textureOf(Image image);

}  // namespace hangar::assets
