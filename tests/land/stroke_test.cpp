#include <catch2/generators/catch_generators.hpp>

#include "land_fixture.hpp"

namespace hangar::land {
namespace {

TEST_CASE("The same path gives the same ridge in 2 points and in 240") {
  const Kind kind = GENERATE(Kind::Raise, Kind::Smooth, Kind::Noise, Kind::Ramp);
  Plot coarse = Plot::island(32, 3);
  Plot fine = coarse;
  const Landscape before = *coarse.land;
  std::vector<Vec2> path;
  for (int step = 0; step <= 240; ++step)
    path.push_back(glm::mix(Vec2(200, 250), Vec2(600, 550), step / 240.0F));
  coarse.stroke({kind, 50, 0.8F}, {path.front(), path.back()});
  fine.stroke({kind, 50, 0.8F}, path);
  float apart = 0;
  float moved = 0;
  for (KnotIndex knot = 0; knot < coarse.net->knots().size(); ++knot) {
    apart = std::max(apart, std::abs(coarse.land->heightAt(knot) - fine.land->heightAt(knot)));
    moved = std::max(moved, std::abs(coarse.land->heightAt(knot) - before.heightAt(knot)));
  }
  CHECK(apart <= 0.001F);
  CHECK(moved > 0.5F);
}

TEST_CASE("Nothing outside the brush changes, and its cost follows the brush") {
  Plot plot = GENERATE(Plot::flat(320, 128), Plot::calibration(), Plot::demo());
  const Landscape before = *plot.land;
  const Kind kind = GENERATE(Kind::Raise, Kind::Flatten, Kind::Paint);
  constexpr Vec2 kCentre{160, 160};
  CHECK(plot.stroke({kind, 18, 1, 30.0F, kFirstAddedRow + 1}, {kCentre}) <= 9);

  std::size_t changed = 0;
  float farthest = 0;
  for (KnotIndex knot = 0; knot < plot.net->knots().size(); ++knot) {
    if (plot.land->changeAt(knot) == Change{}) continue;
    ++changed;
    farthest = std::max(farthest, glm::distance(Vec2(plot.net->knots()[knot].position), kCentre));
  }
  CHECK(changed > 0);
  CHECK(farthest < 18);
  std::size_t remade = 0;
  for (std::size_t square = 0; square < before.terrain().squares.size(); ++square) {
    remade += before.terrain().squares[square].faces != plot.land->terrain().squares[square].faces;
  }
  CHECK(remade <= 16);
  // Far from it, even the faces of a square that was made again are as they were.
  for (const Vec2 point : {Vec2(113, 118), Vec2(207, 203), Vec2(30, 290)}) {
    CHECK(
        isSame(*plot.at(point).groundFace, *parkan::heightsAt(before.terrain(), point).groundFace));
  }
}

TEST_CASE("The smallest and weakest brush moves one knot") {
  Plot plot = GENERATE(Plot::flat(), Plot::calibration());
  plot.stroke({Kind::Raise, 0.01F, 0.01F}, {{104.5F, 106}});
  std::size_t moved = 0;
  for (KnotIndex knot = 0; knot < plot.net->knots().size(); ++knot)
    moved += plot.land->changeAt(knot).rise > 0;
  CHECK(moved == 1);
}

TEST_CASE("Each brush does what it is named for") {
  Plot plot = Plot::flat();
  plot.stroke({Kind::Raise, 60, 1}, {{300, 300}, {340, 300}});
  const float top = plot.height({320, 300});
  REQUIRE(top > 5);
  SECTION("lower") {
    plot.stroke({Kind::Lower, 60, 1}, {{300, 300}, {340, 300}});
    CHECK(near(plot.height({320, 300}), 0, 0.002));
  }
  SECTION("smooth") {
    plot.stroke({Kind::Smooth, 80, 1}, {{320, 300}});
    CHECK(plot.height({320, 300}) < top - 0.3F);
    CHECK(plot.height({320, 360}) > 0);
  }
  SECTION("flatten, to a height or to where it begins") {
    plot.stroke({Kind::Flatten, 40, 1, 7.3F}, {{320, 300}});
    CHECK(near(plot.height({330, 310}), 7.3, 0.001));
    plot.stroke({Kind::Flatten, 40, 1}, {{320, 300}, {500, 300}});
    CHECK(near(plot.height({480, 310}), 7.3, 0.001));
  }
  SECTION("ramp, whichever way the pointer strayed") {
    plot.stroke({Kind::Ramp, 30}, {{320, 300}, {100, 100}, {320, 500}});
    CHECK(near(plot.height({320, 450}), top / 4, 0.002));
    CHECK(plot.height({200, 190}) == 0);
  }
  SECTION("paint") {
    plot.stroke({.kind = Kind::Paint, .radius = 40, .strength = 1, .row = kFirstAddedRow + 5},
                {{100, 100}});
    CHECK(plot.at({102, 101}).groundFace->base == kFirstAddedRow + 5);
    CHECK(plot.at({128, 101}).groundFace->overlay == kFirstAddedRow + 5);
    CHECK(plot.at({152, 101}).groundFace->base == kFirstAddedRow);
    CHECK(plot.height({100, 100}) == 0);
  }
}

TEST_CASE("The shore follows the level and the ground") {
  Plot plot = Plot::flat();
  plot.fill(-1);
  CHECK_FALSE(plot.at({300, 300}).liquid);
  plot.stroke({Kind::Lower, 60, 1}, {{300, 300}});
  CHECK(plot.at({303, 301}).liquid == -1);
  CHECK(plot.at({303, 301}).groundFace->isBed());
  for (int x = 300; x < 370; ++x) {
    const parkan::Heights heights = plot.at({static_cast<float>(x) + 0.5F, 303});
    if (std::abs(*heights.ground + 1) > 0.03F)
      CHECK(heights.liquid.has_value() == (*heights.ground < -1));
  }
  plot.fill(std::nullopt);
  CHECK(std::ranges::none_of(plot.land->terrain().faces(),
                             [](const auto& face) { return face.isBed() || face.isLiquid(); }));
}

TEST_CASE("A patch for another map, or a damaged one, does nothing and is known") {
  Plot other = Plot::demo();
  other.stroke({Kind::Raise, 100, 1}, {{0, 0}});
  Plot own = Plot::calibration();
  own.stroke({Kind::Raise, 60, 1}, {{0, 0}});
  const Bytes good = own.patches[0].bytes();
  std::vector<SharedBytes> strays{other.patches[0]};
  for (std::size_t size = 1; size < good.size(); ++size)
    strays.emplace_back(Buffer(good.begin(), good.begin() + size));
  for (const SharedBytes& stray : strays) {
    const Landscape land = Landscape(own.net).with(std::array{stray}, own.flood);
    CHECK((land.isStray(0) && !land.isChanged()));
  }
  CHECK_FALSE(own.land->isStray(0));
}

}  // namespace
}  // namespace hangar::land
