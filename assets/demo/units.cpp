#include <algorithm>
#include <array>
#include <utility>

#include "catalogue.hpp"
#include "shapes.hpp"
#include "world.hpp"

// Chassis, turrets and guns, and the units put together from them. Every part that moves has the
// walker's timeline of 20 frames, and every turret turns on a node called "turret".
namespace hangar::demo {
namespace {

using parkan::NodeSource;
using Part = Solid (*)(const Kit&);

constexpr int kFrames = 20;
constexpr std::int32_t kTurretNode = 1;
constexpr std::int32_t kFirstGunSocket = 2;

std::array<Solid, 2> viewsOf(Part part) { return {part({.fine = true}), part({.fine = false})}; }

NodeSource socket(const std::string& name, std::uint16_t parent, std::vector<model::PoseKey> keys) {
  return {.name = name, .parent = parent, .keys = std::move(keys)};
}

// The walker, taken apart at its joints.

const NodeSource& nodeOf(const Prop& prop, std::string_view name) {
  return *std::ranges::find(prop.nodes, name, &NodeSource::name);
}

/// A part whose node 1 has the shape of the walker's node `from`. The game discards node 0.
Prop partOf(const Prop& walker, const std::string& name, const std::string& node,
            std::string_view from, std::span<const Solid> extras = {}) {
  Prop prop{name, {}, walker.wear};
  prop.add({.name = "root"});
  prop.add({.name = node, .parent = 0, .surfaces = nodeOf(walker, from).surfaces}, extras);
  return prop;
}

Prop legs(const Prop& walker) {
  const NodeSource& torso = nodeOf(walker, "torso");
  Prop prop{"legs", {walker.nodes.data(), &torso}, walker.wear};
  prop.add({.name = "shadow", .parent = 0},
           viewsOf([](const Kit&) { return shadow({1.7F, 1.7F}); }));
  prop.add(socket("Base_TM", *torso.parent, torso.keys));
  return prop;
}

Prop cockpit(const Prop& walker) {
  const Solid emblem = disc({0, 0.8F, 0.686F}, {0, 0.25F, 0.48F}, 0.17F, kEmblem);
  Prop prop = partOf(walker, "cockpit", "turret", "torso", std::array{emblem, emblem});
  prop.add(socket("Base_LU_01", kTurretNode, nodeOf(walker, "cannon").keys));
  prop.add(socket("Base_RU_01", kTurretNode, nodeOf(walker, "gun").keys));
  return prop;
}

Prop gatling(const Prop& walker) {
  Prop prop = partOf(walker, "gatling", "gun", "gun");
  NodeSource rotor = nodeOf(walker, "rotor");
  rotor.parent = 1;
  prop.add(rotor);
  return prop;
}

// The rover.

constexpr float kWheelRadius = 0.52F;
constexpr float kDeckHeight = 1.36F;

Solid hull(const Kit& kit) {
  Solid solid = kit.block({.side = {{-1.9F, 0.45F}, {1.5F, 0.45F}, {2.15F, 0.95F}, {-2.1F, 0.95F}},
                           .halfWidth = 0.78F},
                          kSteel)
                    .faced({0, 0.5F, -0.65F}, kVent);
  solid +=
      kit.block(
             {.side = {{-2.1F, 0.92F}, {0.9F, 0.92F}, {0.9F, kDeckHeight}, {-1.85F, kDeckHeight}},
              .halfWidth = 0.95F,
              .front = {{0.95F, 1.1F}, {0.75F, kDeckHeight}},
              .bevel = 0.03F},
             kIvory)
          .faced({0, -0.44F, 0.25F}, kVent);
  solid += kit.block(
      {.side = {{0.9F, 0.92F}, {2.25F, 0.92F}, {2.2F, 1.08F}, {1.3F, 1.42F}, {0.9F, 1.42F}},
       .halfWidth = 0.8F,
       .top = {{0.8F, 1.6F}, {0.58F, 2.25F}},
       .bevel = 0.03F},
      kOrange);
  solid += disc({0, 1.75F, 1.262F}, {0, 0.34F, 0.9F}, 0.3F, kEmblem);
  Solid flank =
      kit.box({0.4F, 2.2F, 0.98F}, {0.32F, 0.14F, 0.14F}, kSteel, 0).faced(kForward, kLightBar);
  for (const float y : {-1.35F, 0.0F, 1.35F}) {
    flank += kit.block({.side = {{-0.62F, 1}, {0.62F, 1}, {0.42F, 1.2F}, {-0.42F, 1.2F}},
                        .halfWidth = 0.27F},
                       y == 0 ? kOrange : kIvory)
                 .moved({1.08F, y, 0.06F});
  }
  flank += kit.detail(kit.rod({0.45F, -1.75F, 1.3F}, {0.45F, -1.8F, 1.75F}, 0.08F, kJacket, kBore));
  return solid += flank.paired();
}

Solid wheel(const Kit& kit) {
  constexpr Tile kTread = trim(128, 144, 8, 16);
  Solid solid =
      kit.lathe({{-0.22F, 0, 0},
                 kRight,
                 {{0, 0.42F}, {0.08F, kWheelRadius}, {0.36F, kWheelRadius}, {0.44F, 0.42F}},
                 kSoot,
                 kHub,
                 12});
  const Solid lug = kit.box({0, 0, kWheelRadius - 0.03F}, {0.4F, 0.12F, 0.07F},
                            {kTread, kTread, kTread, kTread}, 0);
  for (int step = 0; kit.fine && step < 6; ++step) {
    solid += lug.turned(60 * static_cast<float>(step), kRight);
  }
  return solid;
}

Prop wheels() {
  Prop prop{"wheels"};
  prop.add({.name = "root"});
  prop.add({.name = "hull", .parent = 0}, viewsOf(hull));
  const std::array views = viewsOf(wheel);
  for (int index = 0; index < 6; ++index) {
    const int axle = index / 2 - 1;
    const Vec3 place(index % 2 == 0 ? -1.08F : 1.08F, 1.35F * static_cast<float>(axle),
                     kWheelRadius);
    prop.add(
        {.name = text("wheel_{}", index), .parent = 0, .keys = spinning(place, -kRight, kFrames)},
        views);
  }
  prop.add({.name = "shadow", .parent = 0},
           viewsOf([](const Kit&) { return shadow({2.3F, 3.3F}); }));
  prop.add(socket("Base_TM", 1, {{0, {{0, -0.45F, kDeckHeight}}}}));
  return prop;
}

Solid cupola(const Kit& kit) {
  Solid solid = kit.rod({0, 0, 0}, {0, 0, 0.16F}, 0.55F, kRibbed, {}, 12);
  solid +=
      kit.block(
             {.side = {{-0.8F, 0.14F}, {0.7F, 0.14F}, {0.85F, 0.32F}, {0.4F, 0.7F}, {-0.7F, 0.7F}},
              .halfWidth = 0.52F,
              .top = {{0.52F, 0.35F}, {0.3F, 0.85F}},
              .bevel = 0.03F},
             kIvory)
          .faced({0, 0.38F, 0.45F}, kOrange.small);
  solid += kit.box({0, 0.2F, 0.76F}, {0.5F, 0.3F, 0.16F}, kSteel).faced(kForward, kLightBar);
  return solid +=
         kit.detail(kit.rod({-0.35F, -0.6F, 0.7F}, {-0.35F, -0.75F, 1.7F}, 0.012F, kChrome, {}, 4));
}

Prop roverTurret() {
  Prop prop{"cupola"};
  prop.add({.name = "root"});
  prop.add({.name = "turret", .parent = 0}, viewsOf(cupola));
  for (const float x : {-0.72F, 0.72F}) {
    prop.add(socket(x < 0 ? "Base_LU_01" : "Base_RU_01", kTurretNode,
                    {{0, {{x, 0, 0.45F}, glm::angleAxis(0.14F, kRight)}}}));
  }
  return prop;
}

parkan::Wear repainted(parkan::Wear wear, const std::string& plating, const std::string& lights) {
  std::ranges::replace(wear.materials, std::string("HULL"), plating);
  std::ranges::replace(wear.materials, std::string("GLOW"), lights);
  return wear;
}

/// A rover that has lost its wheels on one side and its turret.
void addWreck(Pack& pack) {
  const Kit kit{.fine = false};
  Solid solid = hull(kit);
  std::erase_if(solid.faces,
                [](const Face& face) { return face.tile.material == kEmblem.material; });
  for (const float y : {-1.35F, 0.0F, 1.35F}) solid += wheel(kit).moved({-1.08F, y, kWheelRadius});
  solid = solid.turned(17, kForward).moved({0, 0, -0.3F});
  solid += cupola(kit).turned(115, {0.3F, 1, 0}).moved({2, -1.4F, 0.6F});
  solid += wheel(kit).turned(80, kForward).moved({2.3F, 1.5F, 0.2F});
  solid += shadow({4, 4.5F});
  Prop prop{"wreck"};
  prop.add({.name = "wreck"}, std::array{solid});
  prop.wear = repainted(prop.wear, "HULL_BURNT", "HULL_BURNT");
  addThing(pack, parkan::kSceneryType, "static.rlb", prop,
           rigWith({{"fire", {0.3F, -0.4F, 0.7F}, kUp}, {"smoke", {0.3F, -0.4F, 3}, kUp * 1.8F}}));
}

/// Each part comes in two liveries, which differ only in their wear.
void addPart(Pack& pack, std::uint32_t type, const std::string& archive, const Prop& prop,
             const Rig& rig = {}) {
  const std::string ash = prop.name + "_ash";
  addThing(pack, type, archive, prop, rig);
  pack.add(archive, ash, repainted(prop.wear, "HULL_ASH", "GLOW_ASH"));
  addPrototype(pack, type, ash, archive, prop.name, ash);
}

struct Recipe {
  std::string name;
  std::uint32_t typeWord;
  const Prop& chassis;  ///< Its last node is its socket.
  std::string turret;
  std::array<std::string, 2> guns;
  std::string livery{};
};

void assemble(Pack& pack, const Recipe& recipe, Designs& designs) {
  parkan::Assembly assembly{recipe.typeWord};
  const auto add = [&](const std::string& part, std::optional<std::size_t> parent,
                       std::int32_t mount, std::uint32_t category) {
    assembly.components.push_back(
        {{"objects.rlb", part + recipe.livery}, parent, mount, part, category});
  };
  add(recipe.chassis.name, {}, -1, 0);
  add(recipe.turret, 0, static_cast<std::int32_t>(recipe.chassis.nodes.size() - 1), 1);
  add(recipe.guns[0], 1, kFirstGunSocket, 4);
  add(recipe.guns[1], 1, kFirstGunSocket + 1, 4);
  assembly.components.front().title = titleOf(recipe.name);
  const char* group = recipe.typeWord == parkan::Assembly::kHero ? "HERO" : "BATTLE";
  const std::string path = text("UNITS/UNITS/{}/{}.dat", group, recipe.name);
  pack.add(path, parkan::writeAssembly(assembly));
  designs[recipe.name] = {path, recipe.typeWord};
}

}  // namespace

void addUnits(Pack& pack, const Prop& walker, Designs& designs) {
  const Prop legged = legs(walker);
  const Prop wheeled = wheels();
  const Vec3 backwards = glm::normalize(Vec3(0, -1, -0.3F));
  addPart(pack, parkan::kBodyType, "bases.rlb", legged);
  addPart(pack, parkan::kBodyType, "bases.rlb", wheeled);
  addPart(pack, parkan::kOuterPartType, "turrets.rlb", cockpit(walker),
          rigWith({{"exhaust", {-0.19F, -1, 0.29F}, backwards, kTurretNode},
                   {"exhaust", {0.19F, -1, 0.29F}, backwards, kTurretNode}}));
  addPart(pack, parkan::kOuterPartType, "turrets.rlb", roverTurret());
  addPart(pack, parkan::kOuterPartType, "guns.rlb", partOf(walker, "cannon", "gun", "cannon"));
  addPart(pack, parkan::kOuterPartType, "guns.rlb", gatling(walker));
  addWreck(pack);

  constexpr std::uint32_t kWarrior = parkan::Assembly::kWarrior;
  assemble(pack, {"hero", parkan::Assembly::kHero, legged, "cockpit", {"cannon", "gatling"}},
           designs);
  assemble(pack, {"walker", kWarrior, legged, "cockpit", {"gatling", "gatling"}}, designs);
  assemble(pack, {"rover", kWarrior, wheeled, "cupola", {"cannon", "gatling"}}, designs);
  assemble(pack, {"ash_walker", kWarrior, legged, "cockpit", {"cannon", "cannon"}, "_ash"},
           designs);
  assemble(pack, {"ash_rover", kWarrior, wheeled, "cupola", {"cannon", "cannon"}, "_ash"}, designs);
}

}  // namespace hangar::demo
