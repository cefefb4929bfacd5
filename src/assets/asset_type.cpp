#include "assets/asset_type.hpp"

#include <array>

#include "assets/loading/loaders.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/script.hpp"
#include "assets/types/world.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar::assets {
namespace {

template <auto kLoader>
std::shared_ptr<Slot> with(Cache& cache, std::string_view ref) {
  return cache.slot<kLoader>(ref);
}

}  // namespace

std::span<const AssetType> assetTypes() {
  static const std::array<AssetType, kKindCount> kTypes{{
      {.kind = Kind::Model,
       .name = "model",
       .plural = "Models",
       .icon = "bot",
       .entryTypes = {parkan::kModelType},
       .extensions = {".msh"},
       .load = with<loadModel>,
       .node = "Model"},
      {.kind = Kind::Texture,
       .name = "texture",
       .plural = "Textures",
       .icon = "image",
       .entryTypes = {parkan::kTextureType, parkan::tag("Tfnt")},
       .extensions = {".tex", ".tft"},
       .load = with<loadTexture>,
       .node = "Primitive",
       .property = "texture"},
      {.kind = Kind::Material,
       .name = "material",
       .plural = "Materials",
       .icon = "palette",
       .entryTypes = {parkan::kMaterialType},
       .load = with<loadMaterial>},
      {.kind = Kind::Wear,
       .name = "wear",
       .plural = "Wears",
       .icon = "layers",
       .entryTypes = {parkan::kWearType},
       .extensions = {".wea"},
       .load = with<loadWear>},
      {.kind = Kind::Effect,
       .name = "effect",
       .plural = "Effects",
       .icon = "sparkles",
       .entryTypes = {parkan::kEffectType},
       .load = with<loadEffect>,
       .node = "Effect"},
      {.kind = Kind::Explosion,
       .name = "explosion",
       .plural = "Explosions",
       .icon = "flame",
       .entryTypes = {parkan::kExplosionType},
       .load = with<loadExplosion>,
       .node = "Effect"},
      {.kind = Kind::Sound,
       .name = "sound",
       .plural = "Sounds",
       .icon = "volume-2",
       .entryTypes = {parkan::kSoundType},
       .extensions = {".wav"},
       .load = with<loadSound>,
       .node = "Sound"},
      {.kind = Kind::Unit,
       .name = "unit",
       .plural = "Units",
       .icon = "package",
       .load = with<loadUnit>,
       .node = "Unit"},
      {.kind = Kind::Prototype,
       .name = "prototype",
       .plural = "Prototypes",
       .icon = "box",
       .entryTypes = {parkan::kSceneryType, parkan::kBodyType, parkan::kOuterPartType,
                      parkan::kInnerPartType, parkan::kBuildingType},
       .load = with<loadUnit>,
       .node = "Unit"},
      {.kind = Kind::Mission,
       .name = "mission",
       .plural = "Missions",
       .icon = "flag",
       .load = with<loadMission>},
      {.kind = Kind::Map,
       .name = "map",
       .plural = "Maps",
       .icon = "map",
       .load = with<loadMap>,
       .node = "Terrain"},
      {.kind = Kind::Sky,
       .name = "sky",
       .plural = "Skies",
       .icon = "cloud-sun",
       .load = with<loadSky>,
       .node = "Sky"},
      {.kind = Kind::Script,
       .name = "script",
       .plural = "Scripts",
       .icon = "file-code",
       .extensions = {".scr"},
       .load = with<loadScript>},
      {.kind = Kind::Prefab,
       .name = "prefab",
       .plural = "Prefabs",
       .icon = "boxes",
       .load = with<loadPrefab>,
       .node = "Prefab"},
      {.kind = Kind::Archive, .name = "archive", .plural = "Archives", .icon = "archive"},
      {.kind = Kind::File, .name = "file", .plural = "Files", .icon = "file"},
  }};
  return kTypes;
}

const AssetType& typeOf(Kind kind) { return assetTypes()[static_cast<std::size_t>(kind)]; }

}  // namespace hangar::assets
