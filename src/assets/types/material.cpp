#include "assets/types/material.hpp"

#include <utility>

namespace hangar::assets {

Material Material::plain(const model::Colours& colours, Shared<Texture> texture,
                         model::Blend blend) {
  return {.data = {.blend = blend, .phases = {{.colours = colours}}},
          .textures = {std::move(texture)}};
}

}  // namespace hangar::assets
