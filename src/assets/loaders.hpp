#pragma once

// The resolve chains: model, wear, material, texture; and rig, explosion, effect, sound. `Load` has
// the rules for a loader.

#include "assets/load.hpp"
#include "assets/model.hpp"
#include "assets/rig.hpp"

namespace hangar::assets {

constexpr std::string_view kMaterials = "Material.lib";

Result<Model> loadModel(Load& load);
Result<Wear> loadWear(Load& load);
Result<Material> loadMaterial(Load& load);
/// A material as another file names it: for an unknown name the game takes `DEFAULT`, or entry 0.
Result<Material> loadMaterialOrStandIn(Load& load);
Result<Texture> loadTexture(Load& load);

/// Its ref is `RigRefs::joined`.
Result<Rig> loadRig(Load& load);
Result<Explosion> loadExplosion(Load& load);
Result<Effect> loadEffect(Load& load);
Result<Sound> loadSound(Load& load);

}  // namespace hangar::assets
