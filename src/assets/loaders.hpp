#pragma once

// The resolve chain: model, wear, material, texture. `Load` has the rules for a loader.

#include "assets/load.hpp"
#include "assets/model.hpp"

namespace hangar::assets {

Result<Model> loadModel(Load& load);
Result<Wear> loadWear(Load& load);
Result<Material> loadMaterial(Load& load);
Result<Texture> loadTexture(Load& load);

}  // namespace hangar::assets
