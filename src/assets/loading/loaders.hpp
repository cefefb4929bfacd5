#pragma once

// The resolve chains: mission, unit, model, wear, material, texture; and rig, explosion, effect,
// sound. `Load` has the rules for a loader.

#include "assets/loading/load.hpp"
#include "assets/types/model.hpp"
#include "assets/types/prefab.hpp"
#include "assets/types/rig.hpp"

namespace hangar::parkan {
class Config;
struct Part;
struct Research;
}  // namespace hangar::parkan

namespace hangar::assets {

struct Areals;
struct Build;
struct Map;
struct Mission;
struct Script;
struct Sky;

constexpr std::string_view kMaterials = "Material.lib";
constexpr std::string_view kTextures = "Textures.lib";

Result<Model> loadModel(Load& load);
Result<Wear> loadWear(Load& load);
Result<Material> loadMaterial(Load& load);
/// A material as another file names it: for an unknown name the game takes `DEFAULT`, or entry 0.
Result<Material> loadMaterialOrStandIn(Load& load);
Result<Texture> loadTexture(Load& load);
/// The palette, from another file, of a texture whose format has none of its own.
Result<parkan::Palette> loadOutsidePalette(Load& load);

/// Its ref is `RigRefs::joined`.
Result<Rig> loadRig(Load& load);
Result<Explosion> loadExplosion(Load& load);
Result<Effect> loadEffect(Load& load);
Result<Sound> loadSound(Load& load);

Result<Mission> loadMission(Load& load);
Result<Map> loadMap(Load& load);
Result<Areals> loadAreals(Load& load);
Result<Sky> loadSky(Load& load);
Result<Script> loadScript(Load& load);
Result<Prefab> loadPrefab(Load& load);
/// Fails on a line that the game would not understand.
Result<parkan::Config> loadConfig(Load& load);
/// Of a `.dat`, or of an entry of `objects.rlb`.
Result<Model> loadUnit(Load& load);
Result<Build> loadBuild(Load& load);
Result<parkan::Part> loadPart(Load& load);
Result<parkan::Research> loadResearch(Load& load);

// Steps that several loaders take.

Result<Texture> textureAt(Load& load, std::string_view ref);
Result<Wear> wearAt(Load& load, std::string_view ref);
/// Without a rig. An empty `wearRef` is the wear of the same stem.
Result<Model> modelAt(Load& load, std::string_view ref, std::string_view wearRef = {});
Rig rigAt(Load& load, const RigRefs& refs);

}  // namespace hangar::assets
