#include "assets/material.hpp"

#include <utility>

namespace hangar::assets {

Material Material::plain(const parkan::Colours& colours, Shared<Texture> texture,
                         parkan::Blend blend) {
  return {.data = {.flags = parkan::Material::flagsFor(blend), .phases = {{.colours = colours}}},
          .textures = {std::move(texture)}};
}

}  // namespace hangar::assets
