// make_demo OUT_DIR writes the demo pack: a tiny install of our own art in the game's formats.

#include <cstdio>
#include <deque>
#include <string>
#include <utility>

#include "effects.hpp"
#include "parkan/nres.hpp"
#include "parkan/signature.hpp"
#include "props.hpp"
#include "sprites.hpp"
#include "surfaces.hpp"

namespace hangar::demo {
namespace {

/// Owns the payloads that its items point to.
class Archive {
 public:
  Result<> add(std::uint32_t type, const std::string& name, Result<Buffer> payload,
               parkan::Attributes attributes = {}) {
    if (!payload) return fail(payload.error().fault, "{}: {}", name, payload.error().cause);
    items_.push_back({type, name, attributes, payloads_.emplace_back(std::move(*payload))});
    return {};
  }

  Result<> add(const Prop& prop) {
    HANGAR_TRY(
        add(parkan::kModelType, prop.name + ".msh", parkan::writeModel(prop.name, prop.nodes)));
    return add(parkan::kWearType, prop.name + ".wea", parkan::writeWear(prop.wear), {.attr3 = 1});
  }

  Result<> add(const std::string& stem, const Rig& rig) {
    HANGAR_TRY(
        add(parkan::kControlPointsType, stem + ".cpt", parkan::writeControlPoints(rig.points)));
    HANGAR_TRY(
        add(parkan::kControllerType, stem + ".ctl", parkan::writeController(rig.controller)));
    return add(parkan::kNodeDamageType, stem + ".ndp", parkan::writeNodeDamage(rig.damage));
  }

  Result<Buffer> bytes() const { return parkan::writeNres(items_); }

 private:
  std::deque<Buffer> payloads_;
  std::vector<parkan::NresItem> items_;
};

Result<> save(const std::string& path, Bytes bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return fail(Fault::Unreadable, "{} cannot be created", path);
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) != 0 || !written)
    return fail(Fault::Unreadable, "{} cannot be written", path);
  return {};
}

template <class T>
std::vector<T> joined(std::vector<T> first, const std::vector<T>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Result<> writePack(const std::string& folder) {
  Archive textures;
  for (const auto& [name, texture] : joined(paintTextures(), paintSprites())) {
    HANGAR_TRY(textures.add(parkan::kTextureType, name, parkan::writeTexture(texture)));
  }
  Archive materials;
  for (const auto& [name, material] : joined(makeMaterials(), makeSpriteMaterials())) {
    HANGAR_TRY(materials.add(parkan::kMaterialType, name, parkan::writeMaterial(material),
                             material.attributes()));
  }
  Archive bases;
  const Prop walker = makeWalker();
  HANGAR_TRY(bases.add(walker));
  HANGAR_TRY(bases.add(walker.name, rigWalker(walker)));
  Archive scenery;
  HANGAR_TRY(scenery.add(makePad()));
  Archive effects;
  for (const auto& [name, effect] : makeEffects()) {
    HANGAR_TRY(effects.add(parkan::kEffectType, name, parkan::writeEffect(effect), {.attr3 = 1}));
  }
  for (const auto& [name, explosion] : makeExplosions()) {
    HANGAR_TRY(effects.add(parkan::kExplosionType, name, parkan::writeExplosion(explosion)));
  }
  Archive sounds;
  for (const auto& [name, sound] : makeSounds()) {
    HANGAR_TRY(sounds.add(parkan::kSoundType, name,
                          parkan::writeSound(sound, parkan::SoundCoding::Adpcm)));
  }

  std::string index;
  for (const auto& [path, archive] :
       {std::pair("Textures.lib", &textures), std::pair("Material.lib", &materials),
        std::pair("bases.rlb", &bases), std::pair("static.rlb", &scenery),
        std::pair("effects.rlb", &effects), std::pair("sounds.lib", &sounds)}) {
    const Buffer bytes = HANGAR_TRY(archive->bytes());
    HANGAR_TRY(save(folder + "/" + path, bytes));
    index += text(R"({}{{"path": "{}", "size": {}}})", index.empty() ? "[\n  " : ",\n  ", path,
                  bytes.size());
  }
  return save(folder + "/index.json", bytesOf(index + "\n]\n"));
}

}  // namespace
}  // namespace hangar::demo

int main(int argumentCount, char** arguments) {
  if (argumentCount != 2) {
    std::fputs("Usage: make_demo OUT_DIR\n", stderr);
    return 2;
  }
  const auto result = hangar::demo::writePack(arguments[1]);
  if (!result) std::fprintf(stderr, "make_demo: %s\n", result.error().message().c_str());
  return result ? 0 : 1;
}
