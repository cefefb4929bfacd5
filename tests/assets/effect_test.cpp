#include "assets/types/rig.hpp"
#include "shelf.hpp"

namespace hangar::assets {
namespace {

TEST_CASE("An effect has the material or the sound of each command") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  const Shared<Effect> asset = shelf.loaded(shelf.library.effect("EFFECTS.RLB:All_Opcodes"));
  const Effect& effect = readied(asset);

  REQUIRE((effect.materials.size() == 10 && effect.sounds.size() == 10));
  for (std::size_t i = 0; i < 10; ++i) {
    CHECK((valueOf(effect.materials[i]) != nullptr) == (i >= 2 && i != 5));
    CHECK((effect.sounds[i] != nullptr) == (i == 1));
  }
  CHECK(effect.materials[2] == effect.materials[4]);
  CHECK(readied(effect.sounds[1]).frames() == 7500);
  CHECK(shelf.told == kNothing);
}

TEST_CASE("An effect whose sound is not there loads all the same") {
  Shelf shelf;
  shelf.files.dropCalibration(shelf.library);
  CHECK(readied(shelf.library.effect("effects.rlb:instant")).sounds.at(1)->state == State::Missing);
  CHECK(shelf.told == Lines{"sounds.lib:no_such_sound.wav: the file has no such entry "
                            "(named by effects.rlb:instant)"});
}

TEST_CASE("An explosion plays its default where a surface's effect is not there") {
  parkan::Explosion data;
  data.effects[0] = {"effects.rlb", "lamp"};
  data.effects[2] = {"", "empty"};
  data.effects[3] = {"effects.rlb", "gone"};
  const Buffer bytes = parkan::writeExplosion(data).value();
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  shelf.drop({shelf.archive("weapon.rlb", {{parkan::kExplosionType, "big.exp", {}, bytes}})});
  CHECK(shelf.refs(Kind::Explosion) == Lines{"static.rlb:stone.exp", "weapon.rlb:big.exp"});

  const Shared<Explosion> asset = shelf.loaded(shelf.library.explosion("weapon.rlb:big.exp"));
  CHECK(readied(asset).effectFor(1) == shelf.library.effect("effects.rlb:empty"));
  for (const int surface : {-1, 0, 2}) {
    CHECK(readied(asset).effectFor(surface) == shelf.library.effect("effects.rlb:lamp"));
  }
}

TEST_CASE(
    "A model without a rig gains one from a later drop, and a damaged file costs only itself") {
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  const auto loose = [&shelf](const std::string& extension) {
    return shelf.files.inMemory("hero" + extension,
                                calibrationEntry("bases.rlb", "R_H_02" + extension));
  };
  shelf.drop({loose(".msh"), loose(".wea")});
  const Shared<Model> model = shelf.model("hero.msh");
  CHECK(readied(model).rig == nullptr);
  CHECK(shelf.told == kNothing);

  shelf.drop({loose(".cpt"), shelf.textFile("hero.CTL", "to do")});
  CHECK(readied(readied(model).rig).points.size() == 2);
  CHECK(readied(readied(model).rig).effects.empty());
  CHECK(shelf.told ==
        Lines{"hero.CTL: its counts do not add up to its 5 bytes in either known layout"});

  shelf.drop({loose(".ctl")});
  CHECK(readied(readied(model).rig).effects.size() == 1);
}

TEST_CASE("A rig can be put together from files of different stems") {
  const std::vector<parkan::NodeDamage> nodes{
      {}, {.explosion = {"static.rlb", "stone.exp"}}, {.explosion = {"", "gone.exp"}}};
  const Buffer table = parkan::writeNodeDamage(nodes).value();
  Shelf shelf(eitherWay());
  shelf.files.dropCalibration(shelf.library);
  shelf.drop({shelf.archive("mod.rlb", {{parkan::kNodeDamageType, "odd.ndp", {}, table}})});

  const Shared<Rig> asset = shelf.loaded(
      shelf.library.rig({"bases.rlb:R_H_02.cpt", "guns.rlb:o_gun_01.ctl", "mod.rlb:odd.ndp"}));
  const Rig& rig = readied(asset);
  CHECK(rig.points.at(0).name == "foot_fl");
  CHECK(rig.effectOf(parkan::attachmentsOf(rig.controller).at(0)) ==
        shelf.library.effect("effects.rlb:lamp"));
  CHECK(rig.explosions == Lines{"", "static.rlb:stone.exp", "mod.rlb:gone.exp"});

  const std::string gone =
      "mod.rlb:gone.exp: the file has no such entry (named by mod.rlb:odd.ndp)";
  CHECK(shelf.told == Lines{gone});
  // No model shares the table's stem, and a check still gets to it.
  CHECK(std::ranges::count(messagesOf(shelf.files.check(shelf.library).problems), gone) == 1);
}

}  // namespace
}  // namespace hangar::assets
