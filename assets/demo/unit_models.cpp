#include "unit_models.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "catalogue.hpp"
#include "shapes.hpp"

namespace hangar::demo {
namespace {

using parkan::NodeSource;
using Part = Solid (*)(const Kit&);

std::array<Solid, 2> viewsOf(Part part) { return {part({.fine = true}), part({.fine = false})}; }

NodeSource turretSocket(const char* label, std::uint16_t parent, std::vector<model::PoseKey> keys) {
  return {.name = "Base_TM", .label = label, .parent = parent, .keys = std::move(keys)};
}

/// With two sockets that pitch, and keys for one whole turn.
Prop armed(Prop turret, Vec3 rightSocket, float restingPitch, std::array<const char*, 2> labels) {
  turret.nodes[kTurretNode].keys = spinning(Vec3(0), kUp, kYawFrames);
  for (const bool isRight : {false, true}) {
    const Vec3 place = rightSocket * Vec3(isRight ? 1 : -1, 1, 1);
    const auto key = [&](float frame, float pitch) {
      return model::PoseKey{frame, {place, glm::angleAxis(pitch, kRight)}};
    };
    turret.add({.name = isRight ? "Base_RU_01" : "Base_LU_01",
                .label = labels[isRight ? 1 : 0],
                .parent = kTurretNode,
                .keys = {key(0, restingPitch), key(1, -kPitchDown), key(2, 1 - kPitchDown)}});
  }
  return turret;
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
  prop.add(turretSocket("e_tur_lt", *torso.parent, torso.keys));
  // The game does not show the root's travel, and times the steps by it.
  prop.nodes.front().keys = {{0}, {kFrames, {kForward * 2.4F}}};
  return prop;
}

Prop cockpit(const Prop& walker) {
  const Solid emblem = disc({0, 0.8F, 0.686F}, {0, 0.25F, 0.48F}, 0.17F, kEmblem);
  return armed(partOf(walker, "cockpit", "turret", "torso", std::array{emblem, emblem}),
               {0.86F, -0.05F, 0.42F}, 0, {"central_lc", "universal_lr"});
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
  const float round = glm::two_pi<float>() * kWheelRadius;
  prop.add({.name = "root", .keys = {{0}, {kFrames, {kForward * round}}}});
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
  prop.add(turretSocket("e_tur_lt", 1, {{0, {{0, -0.45F, kDeckHeight}}}}));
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

Prop roverTurret(const std::string& name, std::array<const char*, 2> labels) {
  Prop prop{name};
  prop.add({.name = "root"});
  prop.add({.name = "turret", .parent = 0}, viewsOf(cupola));
  return armed(std::move(prop), {0.72F, 0, 0.45F}, 0.14F, labels);
}

// The flyer, and the parts that only designs have.

constexpr Vec3 kRightFan{1.75F, -0.2F, 1.62F};

Solid fuselage(const Kit& kit) {
  Solid solid =
      kit.block(
             {.side = {{-1.3F, 1.3F}, {1.2F, 1.3F}, {1.9F, 1.55F}, {0.8F, 1.95F}, {-1.6F, 1.85F}},
              .halfWidth = 0.6F,
              .top = {{0.6F, 0.7F}, {0.25F, 1.9F}},
              .bevel = 0.03F},
             kIvory)
          .faced({0, 0.4F, 1.1F}, kLightBar);
  solid += kit.block(
      {.side = {{-2.7F, 1.7F}, {-1.4F, 1.5F}, {-1.4F, 1.85F}, {-2.5F, 2.5F}, {-2.8F, 2.5F}},
       .halfWidth = 0.07F},
      kOrange);
  solid += disc({0, -0.4F, 1.91F}, {0, -0.04F, 1}, 0.3F, kEmblem);
  Solid wing = kit.box({0.8F, -0.2F, 1.62F}, {0.6F, 0.7F, 0.16F}, kOrange);
  wing += kit.lathe(
      {kRightFan - kUp * 0.16F, kUp, {{0, 0.72F}, {0.16F, 0.8F}, {0.32F, 0.72F}}, kSteel.strip});
  return solid += wing.paired();
}

Solid fan(const Kit& kit) {
  const Solid blade = kit.box({0, 0, 0}, {1.36F, 0.16F, 0.03F}, kSteel, 0);
  Solid solid = kit.rod({0, 0, -0.1F}, {0, 0, 0.12F}, 0.14F, kRibbed, kLamp);
  solid += blade;
  return solid += blade.turned(90, kUp);
}

Prop flyer() {
  Prop prop{"flyer"};
  prop.add({.name = "root"});
  prop.add({.name = "hull", .parent = 0}, viewsOf(fuselage));
  for (const float side : {-1.0F, 1.0F}) {
    prop.add({.name = side < 0 ? "fan_l" : "fan_r",
              .parent = 1,
              .keys = spinning(kRightFan * Vec3(side, 1, 1), kUp * side, kFrames)},
             viewsOf(fan));
  }
  const Quat upsideDown = glm::angleAxis(glm::pi<float>(), kForward);
  prop.add(turretSocket("e_tur_lb", 1, {{0, {{0, 0.1F, 1.3F}, upsideDown}}}));
  return prop;
}

Solid launcher(const Kit& kit) {
  return kit.box({0, 0.15F, 0}, {0.46F, 1, 0.46F}, kIvory, 0.03F)
      .faced(kForward, kRockets)
      .faced(-kForward, kVent)
      .faced(kUp, kOrange.large);
}

Solid builderArm(const Kit& kit) {
  Solid solid = kit.box({0, 0, 0}, {0.36F, 0.7F, 0.36F}, kSteel).faced(kUp, kHazard);
  solid += kit.rod({0, 0.3F, 0}, {0, 1, 0}, 0.07F, kChrome);
  return solid += kit.lathe({{0, 1, 0}, kForward, {{0, 0.08F}, {0.2F, 0.2F}}, kRibbed, kLamp});
}

Prop simplePart(const std::string& name, Part shape) {
  Prop prop{name};
  prop.add({.name = "root"});
  prop.add({.name = "gun", .parent = 0}, viewsOf(shape));
  return prop;
}

}  // namespace

UnitModels makeUnitModels(const Prop& walker) {
  return {.legs = legs(walker),
          .wheels = wheels(),
          .flyer = flyer(),
          .cockpit = cockpit(walker),
          .cupola = roverTurret("cupola", {"universal_lr", "universal_lr"}),
          .workshop = roverTurret("workshop", {"central_lc", "universal_ls"}),
          .cannon = partOf(walker, "cannon", "gun", "cannon"),
          .gatling = gatling(walker),
          .launcher = simplePart("launcher", launcher),
          .arm = simplePart("arm", builderArm)};
}

Prop makeCanister(const std::string& name, const Tile& face) {
  const Kit kit{.fine = false};
  Prop prop{name};
  prop.add({.name = "box"}, std::array{kit.box({0, 0, 0.3F}, {0.8F, 0.6F, 0.6F}, kSteel)
                                           .faced(kForward, face)
                                           .faced(kUp, face)});
  return prop;
}

parkan::Wear repainted(parkan::Wear wear, const std::string& plating, const std::string& lights) {
  std::ranges::replace(wear.materials, std::string("HULL"), plating);
  std::ranges::replace(wear.materials, std::string("GLOW"), lights);
  return wear;
}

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

}  // namespace hangar::demo
