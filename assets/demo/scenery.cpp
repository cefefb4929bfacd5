#include <array>
#include <cmath>

#include "catalogue.hpp"
#include "core/noise.hpp"
#include "props.hpp"
#include "shapes.hpp"
#include "world.hpp"

// Trees and rocks. All reach below z = 0, so that they can stand on a slope.
namespace hangar::demo {
namespace {

constexpr Tile kBark{"BARK"};
constexpr Tile kNeedles{"NEEDLES", {0.03F, 0}, {0.94F, 3}};
constexpr Tile kStone{"STONE", Vec2(0), Vec2(0.5F)};

/// Points that spread evenly over a disc of radius 1, as the seeds of a sunflower do.
Vec2 scattered(int index, int count) {
  const float angle = 2.4F * static_cast<float>(index);
  return Vec2(std::cos(angle), std::sin(angle)) *
         std::sqrt(static_cast<float>(index) / static_cast<float>(count));
}

Solid pine(const Kit& kit, float height) {
  Solid solid = kit.rod({0, 0, -5}, {0, 0, 0.3F * height}, 0.025F * height, kBark, {}, 5);
  const int tiers = kit.fine ? 7 : 3;
  for (int tier = 0; tier < tiers; ++tier) {
    const float rise = static_cast<float>(tier) / static_cast<float>(tiers);
    const float radius = 0.25F * height * (1 - 0.88F * rise);
    const float length = height * (kit.fine ? 0.27F : 0.46F);
    Solid bough = kit.lathe({{0, 0, height * (0.11F + 0.74F * rise)},
                             kUp,
                             {{0, radius}, {length, 0.01F}},
                             kNeedles,
                             {},
                             12});
    // Every other spoke droops and reaches further, which makes a ragged hem.
    for (std::size_t side = 0; kit.fine && side < bough.faces.size(); ++side) {
      bough.faces[side].corners[side % 2].position *= Vec3(0.68F, 0.68F, 1);
      bough.faces[side].corners[side % 2].position.z += 0.035F * height;
    }
    for (Face& face : bough.faces) face.corners.pop_back();
    solid += bough.turned(47 * static_cast<float>(tier), kUp);
  }
  return solid;
}

Solid maple(const Kit& kit, const Tile& leaves) {
  Solid solid =
      kit.lathe({{0, 0, -3}, kUp, {{0, 0.5F}, {3, 0.4F}, {3.8F, 0.26F}, {8, 0.14F}}, kBark, {}, 7});
  const int clumps = kit.fine ? 15 : 4;
  for (int clump = 0; clump < clumps; ++clump) {
    const Vec2 out = scattered(clump, clumps);
    const Vec3 centre(out * 2.7F, 6.6F - 3 * glm::dot(out, out) + 0.7F * chance(clump, 1));
    const float radius = (kit.fine ? 1.15F : 2) + 0.45F * chance(clump, 2);
    solid += lump({centre, Vec3(1, 1, 0.75F) * radius, leaves, clump, kit.fine ? 4 : 3});
    if (clump % 3 == 2) solid += kit.detail(kit.rod({0, 0, 2}, centre, 0.1F, kBark, {}, 4));
  }
  return solid;
}

Solid redMaple(const Kit& kit) { return maple(kit, {"LEAVES_RED"}); }
Solid goldMaple(const Kit& kit) { return maple(kit, {"LEAVES_GOLD"}); }

/// A wood for the distance, so its trees are always the coarse ones.
Solid grove() {
  constexpr int kTrees = 22;
  const Kit kit{.fine = false};
  Solid solid;
  for (int tree = 0; tree < kTrees; ++tree) {
    const Solid shape = tree % 11 == 4   ? redMaple(kit)
                        : tree % 11 == 9 ? goldMaple(kit)
                                         : pine(kit, 7 + 6 * chance(tree, 3));
    solid += shape.moved({scattered(tree, kTrees) * Vec2(21, 9), -0.8F});
  }
  return solid;
}

Solid boulders(const Kit& kit) {
  const int rings = kit.fine ? 5 : 3;
  Solid solid = lump({{0, 0, 0.3F}, {1.5F, 1.15F, 1.1F}, kStone, 1, rings, true});
  solid += lump({{1.5F, 0.7F, 0}, {0.8F, 0.7F, 0.65F}, kStone, 2, rings - 1, true});
  return solid += kit.detail(lump({{-1, -1.2F, 0}, {0.5F, 0.45F, 0.35F}, kStone, 3, 3, true}));
}

Solid crag(const Kit& kit) {
  const int rings = kit.fine ? 6 : 4;
  Solid solid = lump({{0, 0, 1}, {1.6F, 1.3F, 4.4F}, kStone, 4, rings, true}).turned(7, kForward);
  solid += lump({{-1.5F, 0.4F, 0}, {1.3F, 1.2F, 2.9F}, kStone, 5, rings - 1, true});
  return solid += lump({{1.2F, -0.8F, 0}, {1.2F, 1.1F, 1.5F}, kStone, 6, rings - 1, true});
}

/// The glowing ore that the lake is named after.
Solid cinders(const Kit& kit) {
  constexpr int kCrystals = 7;

  Solid solid = lump({{0, 0, -0.1F}, {1.2F, 1.1F, 0.5F}, kStone, 7, kit.fine ? 4 : 3, true});
  for (int crystal = 0; crystal < kCrystals; ++crystal) {
    const Vec2 out = scattered(crystal, kCrystals);
    const float length = 2 - 1.2F * glm::length(out);
    solid += kit.lathe({{out * 0.6F, 0},
                        {out * 0.7F, 1},
                        {{0, 0.07F * length}, {0.75F * length, 0.13F * length}, {length, 0.01F}},
                        kCinder,
                        {},
                        5});
  }
  return solid;
}

void addPiece(Pack& pack, const std::string& name, const std::vector<Solid>& views) {
  Prop prop{name};
  prop.add({.name = name}, views);
  addThing(pack, parkan::kSceneryType, "static.rlb", prop);
}

std::vector<Solid> viewsOf(Solid (*shape)(const Kit&), float shade = 0) {
  std::vector views{shape({.fine = true}), shape({.fine = false})};
  for (Solid& view : views) {
    if (shade > 0) view += shadow(Vec2(shade));
  }
  return views;
}

}  // namespace

void addScenery(Pack& pack) {
  addThing(pack, parkan::kSceneryType, "static.rlb", makePad());
  addPiece(pack, "pine", viewsOf([](const Kit& kit) { return pine(kit, 11); }, 3.8F));
  addPiece(pack, "maple_red", viewsOf(redMaple, 4.8F));
  addPiece(pack, "maple_gold", viewsOf(goldMaple, 4.8F));
  addPiece(pack, "grove", {grove()});
  addPiece(pack, "boulders", viewsOf(boulders));
  addPiece(pack, "crag", viewsOf(crag));
  addPiece(pack, "cinders", viewsOf(cinders));
  addPiece(pack, "crate", {Kit{}.box(Vec3(0), Vec3(1.1F), {kCrate, kCrate, kCrate, kSteel.bevel})});
}

}  // namespace hangar::demo
