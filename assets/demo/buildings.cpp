#include <array>
#include <cmath>

#include "catalogue.hpp"
#include "lightmap.hpp"
#include "shapes.hpp"
#include "world.hpp"

// Buildings face +Y and stand on a slab, which fills the hole that the game cuts for them.
namespace hangar::demo {
namespace {

constexpr Tile baked(const Tile& tile) { return withMaterial(tile, "LM_TRIM"); }
constexpr Finish baked(const Finish& finish) {
  return {baked(finish.large), baked(finish.small), baked(finish.strip), baked(finish.bevel)};
}

constexpr Kit kKit;
constexpr Finish kPale = baked(kIvory);
constexpr Finish kBright = baked(kOrange);
constexpr Finish kDark = baked(kSteel);
constexpr float kFloor = 0.04F;
constexpr Vec3 kAmber{1.7F, 0.95F, 0.3F};
constexpr Vec3 kCyan{0.15F, 1, 1.4F};

struct Building {
  std::string name;
  std::string group;  ///< Its folder under `UNITS/BUILDS`.
  std::uint32_t typeWord;
  std::vector<Vec2> slab;
  Solid body{};
  std::vector<Lamp> lamps{};
  std::vector<Emitter> emitters{};
  Solid rotor{};  ///< Turns about the upright through the origin.
};

Solid panelled(const Solid& solid) { return tiled(solid, {"LM_WALL"}, 3.2F); }
Solid plated(const Solid& solid) { return tiled(solid, {"LM_DECK"}, 3); }
Solid box(Vec3 centre, Vec3 size, const Finish& finish) {
  return kKit.box(centre, size, finish, 0);
}

Solid drum(Vec3 foot, std::vector<Vec2> profile, const Tile& wall, int sides = 12) {
  return kKit.lathe({foot, kUp, std::move(profile), wall, baked(kHub), sides});
}

/// The hangar's cross-section from y = `from` to `to`, `inner` to `outer` units out from its
/// lining.
Solid arch(float from, float to, float inner, float outer, const Tile& tile) {
  constexpr std::array<Vec2, 4> kLining{{{5.6F, 0}, {5.6F, 3.2F}, {3.5F, 5.8F}, {0, 5.8F}}};
  constexpr std::array<Vec2, 4> kOutwards{{{1.5F, 0}, {1, 0.4F}, {0.45F, 1}, {0, 1}}};
  const auto at = [&](int joint, float out) { return kLining[joint] + kOutwards[joint] * out; };
  Solid half;
  for (int joint = 0; joint < 3; ++joint) {
    half += extruded(
        std::array{at(joint, inner), at(joint, outer), at(joint + 1, outer), at(joint + 1, inner)},
        from, to, tile);
  }
  return half.paired();
}

Solid crates(Vec3 place) {
  Solid solid = box({0, 0, 0.6F}, Vec3(1.2F), kBright);
  solid += box({1.35F, 0.2F, 0.5F}, Vec3(1), kDark);
  solid += box({0, 0, 1.6F}, Vec3(0.8F), kPale).turned(25, kUp);
  return solid.moved(place);
}

Building shed() {
  Building site{"hangar", "HANGAR", 0x80000040, chamfered({-8, -7.6F}, {10.4F, 11}, 1.6F)};
  Solid& body = site.body;
  body += panelled(arch(-6.5F, 5, 0, 0.4F, {}));
  body += plated(extruded(
      std::array<Vec2, 6>{
          {{-5.7F, 0}, {5.7F, 0}, {5.7F, 3.2F}, {3.5F, 5.9F}, {-3.5F, 5.9F}, {-5.7F, 3.2F}}},
      -6.4F, -6, {}));
  for (const float y : {-6.7F, -2.9F, 0.9F}) body += arch(y, y + 0.6F, -0.25F, 0.75F, kDark.strip);
  body += arch(4.7F, 6, -0.3F, 1, kBright.strip);
  body += arch(6, 6.12F, -0.22F, -0.02F, trim(160, 234, 32, 12, "GLOW"));
  body += box({0, 5.7F, 6.5F}, {3, 1.3F, 1.9F}, kDark);
  body += disc({0, 6.38F, 6.5F}, kForward, 0.82F, kEmblem);

  Solid half = box({4.4F, 5.1F, 1.75F}, {2, 0.3F, 3.5F}, kPale);
  half += box({4.4F, 5.3F, 0.35F}, {2, 0.14F, 0.6F}, kDark).faced(kForward, baked(kHazard));
  half += box({6.2F, 6.05F, 3}, {0.5F, 0.3F, 0.3F}, kDark).faced(kForward, kBeacon);
  half += box({2.4F, -5.9F, 4.2F}, {2.6F, 0.2F, 0.5F}, kDark).faced(kForward, kBeacon);
  half += tiled(box({2.9F, 2.6F, 0.03F}, {0.22F, 16, 0.1F}, kDark), {"LM_YELLOW"}, 2);
  for (const float y : {-4.5F, -0.7F, 3.1F}) {
    half += box({1.7F, y, 6.4F}, {1.7F, 1.9F, 0.5F}, kDark).faced(kUp, baked(kVent));
    half += box({0, 0, 0}, {0.16F, 2.2F, 0.55F}, kDark)
                .faced(kRight, kLightBar)
                .turned(-39, kForward)
                .moved({4.9F, y, 4.8F});
    site.lamps.push_back({{0, y, 3.6F}, kAmber * 1.1F, 8.5F});
  }
  body += half.paired();

  // The control room.
  body += panelled(
      kKit.block({.side = {{-4.6F, 0}, {3.4F, 0}, {3.4F, 1.5F}, {2.6F, 2.9F}, {-4.6F, 2.9F}},
                  .halfWidth = 1.7F,
                  .bevel = 0},
                 kPale)
          .moved({7.5F, 0, 0}));
  body += box({7.6F, -1, 3}, {3.6F, 7.6F, 0.3F}, kBright);
  for (const float y : {-3.2F, -1.1F, 1.0F}) {
    body += box({9.2F, y, 1.9F}, {0.14F, 1.8F, 0.7F}, kDark).faced(kRight, kLightBar);
    site.lamps.push_back({{10, y, 1.6F}, kCyan * 0.7F, 3.2F});
  }
  body += drum({7.9F, -3.2F, 3.1F}, {{0, 0.9F}, {0.9F, 0.9F}, {1.3F, 0.5F}}, kPale.strip);
  body += kKit.rod({8.3F, 0.8F, 3}, {8.3F, 0.8F, 8.5F}, 0.06F, kChrome, {}, 5);
  body += crates({7.4F, 7.6F, 0});
  body += crates({-3.6F, -3.6F, 0});
  site.lamps.push_back({{6.2F, 7, 2.8F}, kAmber * 0.7F, 4.5F});
  site.lamps.push_back({{-6.2F, 7, 2.8F}, kAmber * 0.7F, 4.5F});
  site.emitters = {{"beacon", {8.3F, 0.8F, 8.3F}, kUp * 0.6F}};
  return site;
}

Building generator() {
  Building site{"generator", "GENER", 0x80000002, polygon(8, 6.4F)};
  site.body += drum(Vec3(0), {{0, 3.9F}, {1.1F, 3.6F}, {1.7F, 2.4F}}, kDark.small, 16);
  site.body += kKit.rod({0, 0, 1.7F}, {0, 0, 7.4F}, 1.15F, trim(128, 234, 96, 12, "GLOW"), {}, 12);
  site.body +=
      drum({0, 0, 7.2F}, {{0, 1.4F}, {0.5F, 2.5F}, {1.1F, 2.5F}, {1.9F, 1.1F}}, kPale.small);
  site.body += drum({0, 0, 9.1F}, {{0, 0.4F}, {2.4F, 0.06F}}, baked(kChrome), 6);
  Solid pylon =
      panelled(kKit.block({.side = {{3, 0}, {5.4F, 0}, {5.1F, 2.4F}, {3.1F, 8.3F}, {2.2F, 8.3F}},
                           .halfWidth = 0.5F,
                           .bevel = 0},
                          kPale));
  pylon += kKit.block(
      {.side = {{4.2F, 0}, {5.7F, 0}, {5.4F, 2.5F}, {4.2F, 3}}, .halfWidth = 0.7F, .bevel = 0},
      kBright);
  for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
    site.body += pylon.turned(degrees + 20, kUp);
    site.rotor += kKit.box({0, 1.6F, 4.5F}, {0.7F, 0.2F, 2.4F}, kSteel).turned(degrees, kUp);
  }
  for (const float z : {3.2F, 5.5F})
    site.rotor += kKit.rod({0, 0, z}, {0, 0, z + 0.3F}, 1.8F, kOrange.strip, kHub, 12);
  site.body += disc({0, 2.56F, 8}, kForward, 0.5F, kEmblem);
  site.lamps = {{{0, 0, 3}, kCyan * 1.8F, 8}, {{0, 0, 6}, kCyan * 1.5F, 6}};
  site.emitters = {{"core", {0, 0, 4.5F}}};
  return site;
}

Building tower() {
  Building site{"tower", "TOWER", 0x80100000, polygon(8, 4.4F)};
  site.body += panelled(kKit.block({.side = {{-1.7F, 0}, {1.7F, 0}, {1, 10}, {-1, 10}},
                                    .halfWidth = 1.7F,
                                    .front = {{1.7F, 0}, {1, 10}},
                                    .bevel = 0.3F},
                                   kPale));
  const Solid fin = kKit.block(
      {.side = {{1.2F, 0}, {3.5F, 0}, {3.3F, 1}, {1.2F, 4.6F}}, .halfWidth = 0.3F, .bevel = 0},
      kBright);
  for (const float degrees : {45.0F, 135.0F, 225.0F, 315.0F}) {
    site.body += fin.turned(degrees, kUp);
    const Vec3 out = glm::angleAxis(glm::radians(degrees + 45), kUp) * kForward;
    site.body += disc(out * 1.26F + kUp * 7.0F, out + kUp * 0.07F, 0.75F, kEmblem);
    site.lamps.push_back({out * 2.2F + kUp * 8.8F, kAmber * 0.8F, 4.5F});
  }
  site.body += box({0, 1.6F, 1.1F}, {1.3F, 0.5F, 2.2F}, kDark).faced(kForward, baked(kVent));
  site.body += drum({0, 0, 9.4F}, {{0, 1.3F}, {0.9F, 2.7F}, {1.4F, 2.7F}}, kDark.small, 8);
  site.body += prism(polygon(8, 2.55F), 10.8F, 11.8F, kLightBar, kSoot).turned(22.5F, kUp);
  site.body += drum({0, 0, 11.7F}, {{0, 3}, {0.3F, 3}, {0.9F, 1.4F}}, kBright.strip, 8);
  site.rotor += kKit.rod({0, 0, 12.5F}, {0, 0, 14}, 0.25F, kRibbed, kSoot);
  const Vec3 aim = glm::normalize(Vec3(0, 1, 0.45F));
  const Vec3 hub(0, 0.1F, 14.2F);
  site.rotor +=
      kKit.lathe({hub, aim, {{0, 0.05F}, {0.15F, 0.9F}, {0.6F, 1.7F}}, kIvory.strip, {}, 14});
  site.rotor +=
      kKit.lathe({hub, aim, {{0.6F, 1.7F}, {0.25F, 0.9F}, {0.12F, 0.05F}}, kIvory.strip, {}, 14});
  site.rotor +=
      kKit.lathe({hub, aim, {{0, 0.06F}, {1.3F, 0.04F}, {1.5F, 0.16F}}, kOrange.strip, kLamp, 6});
  site.body += kKit.rod({2.4F, 0, 12}, {2.4F, 0, 13.6F}, 0.05F, kChrome, {}, 5);
  site.emitters = {{"beacon", {2.4F, 0, 13.4F}, kUp * 0.7F}};
  return site;
}

Building factory() {
  Building site{"factory", "PLANT", 0x80000010, chamfered({-9, -6.5F}, {9, 8}, 1.5F)};
  site.body += panelled(prism(chamfered({-7.5F, -5}, {3.3F, 4}, 0.5F), 0, 5.5F, {}, {}));
  site.body += plated(prism(chamfered({-7.7F, -5.2F}, {3.5F, 4.2F}, 0.5F), 0, 1, {}, {}));
  for (const float x : {-7.2F, -3.8F, -0.4F}) {
    site.body += extruded(std::array<Vec2, 3>{{{x, 5.5F}, {x + 3.4F, 5.5F}, {x + 3.4F, 7.3F}}},
                          -4.7F, 3.7F, kBright.strip)
                     .faced(kRight, kBeacon);
  }
  site.body += box({-3.4F, 4.3F, 2}, {5, 1.2F, 4}, kDark).faced(kForward, baked(kVent));
  site.body += box({-3.4F, 4.95F, 0.9F}, {3.8F, 0.1F, 1.5F}, kDark).faced(kForward, kCinder);
  site.body += box({-3.4F, 4.4F, 4.25F}, {5.4F, 1.6F, 0.5F}, kDark).faced(kForward, baked(kHazard));
  site.body += disc({1.2F, 4.04F, 3.5F}, kForward, 1.1F, kEmblem);
  for (const Vec3 top : {Vec3(6, -3, 15), Vec3(6, 0.6F, 12)}) {
    site.body += drum({top.x, top.y, 0}, {{0, 1.7F}, {3, 1.5F}, {3.8F, 1.05F}}, kDark.small, 10);
    site.body += drum({top.x, top.y, 3.8F}, {{0, 1}, {top.z - 3.9F, 0.75F}}, kPale.strip, 10);
    site.body += kKit.rod(top - kUp * 2.0F, top, 0.88F, kBright.strip, baked(kBore), 10);
    site.body += kKit.rod({3, top.y, 2.2F}, {5, top.y, 2.2F}, 0.5F, baked(kRibbed));
    site.emitters.push_back({"smoke", top, kUp * 2.4F});
  }
  site.body += crates({5, 5.4F, 0});
  site.lamps = {{{-3.4F, 6, 1.2F}, {2.2F, 0.8F, 0.1F}, 6.5F}, {{4.4F, -1.2F, 4}, kCyan * 0.8F, 5}};
  return site;
}

parkan::Footprint footprintOf(const Building& site) {
  parkan::Footprint footprint;
  footprint.inner.resize(1);
  footprint.outer.resize(1);
  for (const Vec2 corner : site.slab) {
    footprint.inner[0].emplace_back(corner - 0.1F * glm::normalize(corner), 0);
    footprint.outer[0].emplace_back(corner + 0.5F * glm::normalize(corner), 0);
  }
  return footprint;
}

Prop modelOf(Pack& pack, Building& site) {
  constexpr int kRotorFrames = 60;
  site.body += tiled(prism(site.slab, -1.5F, kFloor, {}, {}), {"LM_CONCRETE"}, 3);
  Prop prop{site.name};
  prop.wear.lightmaps = {site.name + "_00.0"};
  pack.add("lightmap.lib", parkan::kTextureType, prop.wear.lightmaps[0],
           parkan::writeTexture(bakeLightmap(site.body, site.lamps)));
  prop.add({.name = "body"}, std::array{site.body});
  for (parkan::Surface& surface : prop.nodes[0].surfaces) {
    if (isLightmapped(prop.wear.materials[surface.material])) surface.lightmap = 0;
  }
  if (!site.rotor.faces.empty()) {
    prop.add({.name = "rotor", .parent = 0, .keys = spinning(Vec3(0), kUp, kRotorFrames)},
             std::array{site.rotor});
  }
  return prop;
}

parkan::Effect coreGlow() {
  const parkan::SpriteLayer halo{.fade = {0.55F, 0.8F, 1}, .size = {Vec3(13), Vec3(15)}};
  return {.mode = parkan::TimeMode::Loop,
          .duration = 2,
          .flags = parkan::Effect::kFold,
          .commands = {{halo, {}, {"Material.lib", "FX_BLUE_GLOW"}}}};
}

}  // namespace

void addBuildings(Pack& pack, Designs& designs) {
  pack.add("core", coreGlow());
  for (const auto design : {shed, generator, tower, factory}) {
    Building site = design();
    const std::string body = site.name + "_body";
    const std::string plan = site.name + ".bas";
    const std::string path = text("UNITS/BUILDS/{}/{}.dat", site.group, site.name);
    const parkan::Footprint footprint = footprintOf(site);
    designs[site.name] = {path, site.typeWord, footprint.outer[0]};
    pack.add("fortif.rlb", modelOf(pack, site), rigWith(site.emitters));
    pack.add("fortif.rlb", parkan::tag("BASE"), plan, parkan::writeFootprint(footprint));
    addPrototype(pack, parkan::kBodyType, body, "fortif.rlb", site.name, site.name);
    pack.add("objects.rlb", parkan::kBuildingType, site.name,
             parkan::writePrototype({.resources = {{"objects.rlb", body}, {"fortif.rlb", plan}}}));
    const parkan::Component root{.prototype = {"objects.rlb", site.name},
                                 .title = titleOf(site.name)};
    pack.add(path, parkan::writeAssembly({site.typeWord, {root}}));
  }
}

}  // namespace hangar::demo
