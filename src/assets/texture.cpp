#include "assets/texture.hpp"

#include <utility>

namespace hangar::assets {

Texture textureOf(Image image) {
  Texture texture{.header = {.size = image.size}};
  texture.levels.push_back(std::move(image));
  return texture;
}

}  // namespace hangar::assets
