// make_demo OUT_DIR writes the demo pack: a tiny install of our own art in the game's formats.

#include <algorithm>
#include <cstdio>
#include <string>

#include "parkan/signature.hpp"
#include "props.hpp"
#include "sprites.hpp"
#include "world.hpp"

namespace hangar::demo {
namespace {

Result<> writePack(const std::string& folder) {
  Pack pack;
  const auto textures = paintTextures();
  pack.add(textures);
  pack.add(makeMaterials());
  pack.add(paintSprites());
  pack.add(makeSpriteMaterials());
  pack.add(makeEffects());
  for (const auto& [name, explosion] : makeExplosions()) {
    pack.add("effects.rlb", parkan::kExplosionType, name, parkan::writeExplosion(explosion));
  }
  for (const auto& [name, sound] : makeSounds()) {
    pack.add("sounds.lib", parkan::kSoundType, name,
             parkan::writeSound(sound, parkan::SoundCoding::Adpcm));
  }
  const Prop walker = makeWalker();
  pack.add("bases.rlb", walker, rigWalker(walker));

  addNatureSurfaces(pack);
  addClanSurfaces(pack,
                  std::ranges::find(textures, "TRIM.0", &Named<parkan::Texture>::name)->value);
  addScenery(pack);
  addSky(pack);
  Designs designs;
  addUnits(pack, walker, designs);
  addBuildings(pack, designs);
  const parkan::Terrain terrain = HANGAR_TRY(addLandscape(pack));
  addMission(pack, terrain, designs);
  return pack.save(folder);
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
