#pragma once

#include <span>
#include <string_view>

#include "kit.hpp"
#include "parkan/surface/texture.hpp"

namespace hangar::demo {

/// It casts no shadows.
struct Lamp {
  Vec3 position{0};
  Vec3 colour{1};
  float range = 5;
};

inline bool isLightmapped(std::string_view material) { return material.starts_with("LM_"); }

/// Gives each face with such a material a patch of a lightmap, and lights it by the sky, by a sun
/// in front of the model and by the lamps. The whole solid shades the first two.
parkan::Texture bakeLightmap(Solid& solid, std::span<const Lamp> lamps);

}  // namespace hangar::demo
