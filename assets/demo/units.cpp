#include <array>
#include <utility>

#include "catalogue.hpp"
#include "parkan/unit/research.hpp"
#include "unit_models.hpp"
#include "world.hpp"

// The parts with their figures, and the units put together from them. They are named as the game
// names its own, since that decides what fits where. No chassis has the name of one of the game's.
namespace hangar::demo {
namespace {

using parkan::Device;
using parkan::Mechanism;
using parkan::NodeChannel;
using Item = parkan::Research::Item;
using Kind = Device::Kind;

const std::string kInnerArchive = "intsys.rlb";
constexpr std::uint8_t kBuilder = 4;

Device slot(Kind kind, std::string label) { return {kind, std::move(label)}; }

Device firing(float milliseconds, const char* projectile, float mass = 0) {
  return {.kind = Kind::Gun,
          .mass = mass,
          .values = {-1, 0, 0, milliseconds},
          .projectile = {"objects.rlb", projectile}};
}

struct Body {
  float density;
  float life;

  Rig rig(const Prop& prop, Mechanism mechanism, Rig base = {}) const {
    base.controller.mechanism = std::move(mechanism);
    base.damage.assign(prop.nodes.size(), {.life = life, .density = density});
    return base;
  }
};

/// It stands on frame 0 and moves in two half strides. A flyer's fans turn whatever it does.
Rig chassisRig(const Prop& prop, Body body, float topSpeed, float payload, bool flies = false) {
  constexpr float kNo = Mechanism::kNoLink;
  const float milliseconds = flies ? 120 : 0;
  const Vec2 moving(0.01F, 100);
  Rig rig = body.rig(
      prop, {.payload = payload,
             .states = {{.anchor = true, .frames = {0, flies ? kFrames : 0}, .milliseconds = 300},
                        {.anchor = true,
                         .frames = {0, kFrames / 2},
                         .milliseconds = milliseconds,
                         .speeds = moving},
                        {.frames = {kFrames / 2, kFrames},
                         .milliseconds = milliseconds,
                         .speeds = moving}},
             .costs = {1, kNo, 2, 2, kNo, 1, kNo, 1, kNo},
             .devices = {slot(Kind::Engine, "i_eng_l"), slot(Kind::Battery, "i_pws_l"),
                         slot(Kind::Shield, "i_fsh_l"), slot(Kind::Armour, "i_arm_l")}});
  rig.controller.velocityLimit = {0, topSpeed, flies ? topSpeed / 2 : 0};
  return rig;
}

Rig turretRig(const Prop& prop, Body body, Rig base = {}) {
  const auto mount = [](std::int32_t node) {
    return NodeChannel{node, 1, 2, kPitchDown, 2, 1, NodeChannel::kFollowsPitch};
  };
  return body.rig(
      prop,
      {.channels = {{kTurretNode, 0, kYawFrames, 0, 1, glm::two_pi<float>(), NodeChannel::kWraps},
                    mount(kFirstGunSocket),
                    mount(kFirstGunSocket + 1)},
       .devices = {{.kind = Kind::Turret, .channels = {0, 1}},
                   slot(Kind::Radar, "i_rdr_l"),
                   slot(Kind::Deflector, "i_def_l")}},
      std::move(base));
}

Rig gunRig(const Prop& prop, Body body, Device device, std::string clip = {}) {
  device.label = std::move(clip);
  return body.rig(prop, {.devices = {std::move(device)}});
}

class Catalogue {
 public:
  explicit Catalogue(Pack& pack) : pack_(pack) {}

  /// Its model set, and the prototype `family` + its name.
  void add(std::uint32_t type, const std::string& archive, const std::string& family,
           const Prop& prop, const Rig& rig, const Item& item) {
    pack_.add(archive, prop, rig);
    list(type, family + prop.name, archive, prop.name, prop.name, item);
  }

  /// The same in two liveries, and also under the names of the model and its wear alone.
  void addInLiveries(std::uint32_t type, const std::string& archive, const std::string& family,
                     const Prop& prop, const Rig& rig, Item item) {
    const std::string ash = prop.name + "_ash";
    add(type, archive, family, prop, rig, item);
    pack_.add(archive, ash, repainted(prop.wear, "HULL_ASH", "GLOW_ASH"));
    item.name = "Ash " + asciiLower(item.name);
    list(type, family + ash, archive, prop.name, ash, item);
    for (const std::string& livery : {prop.name, ash})
      addPrototype(pack_, type, livery, archive, prop.name, livery);
  }

  /// The default part of a slot, and a better one that weighs more.
  void addInner(const std::string& label, const std::string& title, const Tile& face,
                std::array<Device, 2> marks) {
    for (std::size_t mark = 0; mark < marks.size(); ++mark) {
      const Prop prop = makeCanister(label + (mark == 0 ? "_df" : "_01"), face);
      Rig rig;
      rig.controller.mechanism.devices = {marks[mark]};
      const auto cost = static_cast<float>(1 + 3 * mark);
      add(parkan::kInnerPartType, kInnerArchive, "", prop, rig,
          {title, text("Mk{}", mark + 1), 2 * cost, 3 * cost});
    }
  }

  void addProjectile(const std::string& name, float damage) {
    addThing(pack_, parkan::tag("BULL"), "weapon.rlb", makeCanister(name, kBore),
             {.damage = {{.life = damage}}});
  }

  void list(std::uint32_t type, const std::string& name, const std::string& archive,
            const std::string& stem, const std::string& livery, const Item& item) {
    addPrototype(pack_, type, name, archive, stem, livery);
    research.items[name] = item;
  }

  parkan::Research research;

 private:
  Pack& pack_;
};

void addOuterParts(Catalogue& parts, const UnitModels& models) {
  using parkan::kBodyType, parkan::kOuterPartType;
  parts.addInLiveries(kBodyType, "bases.rlb", "r_l_", models.legs,
                      chassisRig(models.legs, {900, 1500}, 8, 9000), {"Walker", "W1", 20, 40});
  parts.addInLiveries(kBodyType, "bases.rlb", "r_l_", models.wheels,
                      chassisRig(models.wheels, {250, 2200}, 16, 12'000), {"Rover", "R1", 25, 60});
  parts.add(kBodyType, "bases.rlb", "r_l_", models.flyer,
            chassisRig(models.flyer, {60, 900}, 24, 6500, true), {"Flyer", "F1", 60, 50});

  const Vec3 backwards = glm::normalize(Vec3(0, -1, -0.3F));
  const Rig jets = rigWith({{"exhaust", {-0.19F, -1, 0.29F}, backwards, kTurretNode},
                            {"exhaust", {0.19F, -1, 0.29F}, backwards, kTurretNode}});
  parts.addInLiveries(kOuterPartType, "turrets.rlb", "e_tur_lt_", models.cockpit,
                      turretRig(models.cockpit, {300, 800}, jets), {"Cockpit", "T1", 15, 30});
  parts.addInLiveries(kOuterPartType, "turrets.rlb", "e_tur_lt_", models.cupola,
                      turretRig(models.cupola, {300, 600}), {"Cupola", "T2", 10, 25});
  parts.list(kOuterPartType, "e_tur_lb_cupola", "turrets.rlb", "cupola", "cupola",
             {"Hung cupola", "T2", 10, 25});
  parts.add(kOuterPartType, "turrets.rlb", "e_tur_lt_", models.workshop,
            turretRig(models.workshop, {450, 600}), {"Builder's turret", "B1", 20, 35, kBuilder});

  parts.addProjectile("shell", 420);
  parts.addProjectile("heavy_shell", 700);
  parts.addProjectile("bullet", 45);
  parts.addProjectile("rocket", 1500);
  parts.addInLiveries(kOuterPartType, "guns.rlb", "e_gun_lc_", models.cannon,
                      gunRig(models.cannon, {1800, 200}, firing(900, "shell"), "i_c01_l"),
                      {"Cannon", "C1", 8, 20});
  parts.addInLiveries(kOuterPartType, "guns.rlb", "e_gun_lc_", models.gatling,
                      gunRig(models.gatling, {1500, 200}, firing(120, "bullet")),
                      {"Gatling", "C2", 10, 15});
  parts.add(kOuterPartType, "guns.rlb", "e_gun_ll_", models.launcher,
            gunRig(models.launcher, {6000, 150}, firing(1600, "rocket")),
            {"Rocket launcher", "L1", 25, 30});
  parts.add(kOuterPartType, "guns.rlb", "e_gun_ls_", models.arm,
            gunRig(models.arm, {2500, 150}, {}), {"Builder's arm", "S1", 30, 20});
}

void addInnerParts(Catalogue& parts) {
  const auto mark = [](Kind kind, float mass, std::array<float, 16> values) {
    return Device{.kind = kind, .mass = mass, .values = values};
  };
  parts.addInner("i_eng_l", "Engine", kVent,
                 {mark(Kind::Engine, 600, {0.7F}), mark(Kind::Engine, 1100, {1})});
  parts.addInner("i_pws_l", "Battery", kLightBar,
                 {mark(Kind::Battery, 300, {500}), mark(Kind::Battery, 600, {1200})});
  parts.addInner("i_fsh_l", "Shield", kBadge,
                 {mark(Kind::Shield, 250, {1500}), mark(Kind::Shield, 700, {4000})});
  parts.addInner("i_arm_l", "Armour", kHazard,
                 {mark(Kind::Armour, 0, {6, 0.6F}), mark(Kind::Armour, 0, {22, 0.3F})});
  parts.addInner("i_rdr_l", "Radar", kHub,
                 {mark(Kind::Radar, 80, {0, 0, 0, 250}), mark(Kind::Radar, 200, {0, 0, 0, 400})});
  parts.addInner("i_def_l", "Deflector", kLamp,
                 {mark(Kind::Deflector, 100, {0.6F}), mark(Kind::Deflector, 300, {0.85F})});
  parts.addInner("i_c01_l", "Shells", kRockets,
                 {firing(900, "shell", 150), firing(1100, "heavy_shell", 400)});
}

struct Recipe {
  std::string name;
  std::uint32_t typeWord;
  const Prop& chassis;
  std::string turret;
  std::array<std::string, 2> guns;
  std::string livery{};
};

void assemble(Pack& pack, const Recipe& recipe, Designs& designs) {
  parkan::Assembly assembly{recipe.typeWord};
  const auto add = [&](const std::string& part, std::optional<std::size_t> parent,
                       std::int32_t mount, std::uint32_t category) {
    assembly.components.push_back({{"objects.rlb", part}, parent, mount, part, category});
    return assembly.components.size() - 1;
  };
  add("r_l_" + recipe.chassis.name + recipe.livery, {}, -1, 0);
  for (std::int32_t mount = 0; const char* part : {"i_eng_l_df", "i_pws_l_df", "i_fsh_l_df"})
    add(part, 0, mount++, 3);
  add("i_arm_l_df", 0, 3, 2);
  const std::size_t turret = add("e_tur_lt_" + recipe.turret + recipe.livery, 0,
                                 static_cast<std::int32_t>(recipe.chassis.nodes.size() - 1), 1);
  add("i_rdr_l_df", turret, 1, 3);
  add("i_def_l_df", turret, 2, 3);
  for (std::int32_t mount = kFirstGunSocket; const std::string& name : recipe.guns) {
    const std::size_t gun = add(text("e_gun_lc_{}{}", name, recipe.livery), turret, mount++, 4);
    if (name == "cannon") add("i_c01_l_df", gun, 0, 5);
  }
  assembly.components.front().title = titleOf(recipe.name);
  const char* group = recipe.typeWord == parkan::Assembly::kHero ? "HERO" : "BATTLE";
  const std::string path = text("UNITS/UNITS/{}/{}.dat", group, recipe.name);
  pack.add(path, parkan::writeAssembly(assembly));
  designs[recipe.name] = {path, recipe.typeWord};
}

}  // namespace

void addUnits(Pack& pack, const Prop& walker, Designs& designs) {
  const UnitModels models = makeUnitModels(walker);
  Catalogue parts(pack);
  addOuterParts(parts, models);
  addInnerParts(parts);
  pack.add("MISSIONS/SCRIPTS/demo.trf", parkan::writeResearch(parts.research));
  addWreck(pack);

  constexpr std::uint32_t kWarrior = parkan::Assembly::kWarrior;
  assemble(pack, {"hero", parkan::Assembly::kHero, models.legs, "cockpit", {"cannon", "gatling"}},
           designs);
  assemble(pack, {"walker", kWarrior, models.legs, "cockpit", {"gatling", "gatling"}}, designs);
  assemble(pack, {"rover", kWarrior, models.wheels, "cupola", {"cannon", "gatling"}}, designs);
  assemble(pack, {"ash_walker", kWarrior, models.legs, "cockpit", {"cannon", "cannon"}, "_ash"},
           designs);
  assemble(pack, {"ash_rover", kWarrior, models.wheels, "cupola", {"cannon", "cannon"}, "_ash"},
           designs);
}

}  // namespace hangar::demo
