#include "assets/types/texture.hpp"

#include <utility>

namespace hangar::assets {

Texture textureOf(Image image) {
  Texture texture;
  texture.levels.push_back(std::move(image));
  return texture;
}

Texture pictureOf(Image image) {
  Texture texture = textureOf(std::move(image));
  texture.makesLevels = true;
  return texture;
}

}  // namespace hangar::assets
