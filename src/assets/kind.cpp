#include "assets/kind.hpp"

#include <algorithm>
#include <array>

#include "assets/ref.hpp"
#include "parkan/assembly.hpp"

namespace hangar::assets {
namespace {

constexpr std::array<std::string_view, kKindCount> kNames{
    "model", "texture",   "material", "wear", "effect", "explosion", "sound",
    "unit",  "prototype", "mission",  "map",  "sky",    "archive",   "file"};

}  // namespace

std::string_view nameOf(Kind kind) { return kNames[static_cast<std::size_t>(kind)]; }

std::optional<Kind> kindNamed(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(kNames, name) - kNames.begin());
  if (index == kKindCount) return std::nullopt;
  return static_cast<Kind>(index);
}

Kind kindByExtension(std::string_view name) {
  const std::string extension = extensionOf(name);
  if (extension == ".msh") return Kind::Model;
  if (extension == ".wea") return Kind::Wear;
  if (extension == ".tex" || extension == ".tft") return Kind::Texture;
  if (extension == ".wav") return Kind::Sound;
  return Kind::File;
}

Kind kindOfEntry(std::uint32_t type, std::string_view name) {
  switch (type) {
    case parkan::kModelType:
      return Kind::Model;
    case parkan::kWearType:
      return Kind::Wear;
    case parkan::kMaterialType:
      return Kind::Material;
    case parkan::kTextureType:
    case parkan::tag("Tfnt"):
      return Kind::Texture;
    case parkan::kEffectType:
      return Kind::Effect;
    case parkan::kExplosionType:
      return Kind::Explosion;
    case parkan::kSoundType:
      return Kind::Sound;
    case parkan::kSceneryType:
    case parkan::kBodyType:
    case parkan::kOuterPartType:
    case parkan::kInnerPartType:
    case parkan::kBuildingType:
      return Kind::Prototype;
    default:
      return kindByExtension(name);
  }
}

}  // namespace hangar::assets
