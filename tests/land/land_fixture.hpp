#pragma once

#include <catch2/catch_test_macros.hpp>

#include "land/relief.hpp"
#include "land/rows.hpp"
#include "land/stroke.hpp"
#include "support/checks.hpp"
#include "support/corpus.hpp"

namespace hangar::land {

using Kind = Brush::Kind;

/// A map, and the hands that change it.
struct Plot {
  std::shared_ptr<const Net> net;
  std::vector<SharedBytes> patches{};
  std::optional<Flood> flood = net->flood();
  std::shared_ptr<const Landscape> land = std::make_shared<const Landscape>(afresh());

  static Plot flat(float size = 640, int cells = 64) {
    return {std::make_shared<const Net>(size, cells)};
  }
  static Plot island(int cells, int seed) {
    const auto net = std::make_shared<const Net>(800, cells);
    const Cover cover{kFirstAddedRow + 1, kFirstAddedRow + 2, kFirstAddedRow + 3};
    return {net, patchesOf(*net, generateRelief(Landform::Islands, cells, 80, seed), cover, 0),
            net->floodAt(0, false)};
  }
  static Plot stored(const std::filesystem::path& file) {
    return {std::make_shared<const Net>(
        std::make_shared<const parkan::Terrain>(parkan::readTerrain(readFile(file)).value()))};
  }
  static Plot calibration() {
    return stored(corpusPath("calibration/install/DATA/MAPS/Calib_1/Land.msh"));
  }
  static Plot demo() { return stored(demoPath("DATA/MAPS/Demo/Land.msh")); }

  Landscape afresh() const { return Landscape(net).with(patches, flood); }
  void update() { land = std::make_shared<const Landscape>(land->with(patches, flood)); }

  /// Gives how many patches it wrote.
  std::size_t stroke(const Brush& brush, const std::vector<Vec2>& path) {
    Stroke drag(land, brush);
    for (const Vec2 point : path) drag.moveTo(point);
    patches.resize(net->squares().size());
    const auto written = drag.takePatches();
    for (const auto& [square, patch] : written) patches[square] = patch;
    update();
    return written.size();
  }
  void fill(std::optional<float> level, bool isLava = false) {
    flood = level.transform([&](float height) { return net->floodAt(height, isLava); });
    update();
  }

  parkan::Heights at(Vec2 point) const { return parkan::heightsAt(land->terrain(), point); }
  float height(Vec2 point) const { return at(point).ground.value(); }
};

inline bool isSame(const TerrainFace& a, const TerrainFace& b) {
  using Bits = std::array<std::uint32_t, sizeof a.corners / 4>;
  return std::bit_cast<Bits>(a.corners) == std::bit_cast<Bits>(b.corners) &&
         std::tie(a.flags, a.base, a.overlay) == std::tie(b.flags, b.base, b.overlay);
}

inline bool isSame(const parkan::Terrain& a, const parkan::Terrain& b) {
  return std::ranges::equal(a.faces(), b.faces(),
                            [](const auto& one, const auto& other) { return isSame(one, other); });
}

}  // namespace hangar::land
