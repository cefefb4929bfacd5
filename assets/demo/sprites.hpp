#pragma once

#include <vector>

#include "surfaces.hpp"

// The textures and materials of effects. The pictures are white, and materials give them colour.
namespace hangar::demo {

std::vector<Named<parkan::Texture>> paintSprites();
std::vector<Named<parkan::Material>> makeSpriteMaterials();

}  // namespace hangar::demo
