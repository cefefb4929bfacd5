#include "land/height_map.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "land_fixture.hpp"

namespace hangar::land {
namespace {

/// `value` gets a place from (0, 0) in the south-west to (1, 1).
HeightMap pictureOf(Size size, const std::function<float(Vec2)>& value) {
  HeightMap map{size};
  for (int y = size.y - 1; y >= 0; --y) {
    for (int x = 0; x < size.x; ++x)
      map.values.push_back(std::lround(value(Vec2(x, y) / Vec2(size - 1))));
  }
  return map;
}

Plot plotOf(const HeightMap& map, int cells, Vec2 range) {
  const auto net = std::make_shared<const Net>(640, cells);
  return {net, patchesOf(*net, reliefOf(map, cells, range), {}, {})};
}

TEST_CASE("From above, a map looks like its picture, whatever the picture's size") {
  const Size size = GENERATE(Size(2), Size(33), Size(9, 300), Size(500, 401));
  const Plot plot =
      plotOf(pictureOf(size, [](Vec2 at) { return 10'001 + 10'000 * at.x + 40'000 * at.y; }), 32,
             {0, 65.535F});
  for (const Vec2 at : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1), Vec2(0.5F)}) {
    CHECK(near(plot.height(at * 640.0F), 10 + 10 * at.x + 40 * at.y, 0.01));
  }
}

TEST_CASE("16 bits stay 16, through a map and back") {
  const HeightMap picture = pictureOf(Size(65), [](Vec2 at) {
    return at.y == 0 ? at.x * 65535 : 30'000 + 64 * at.x + 4096 * at.y;
  });
  Vec2 range;
  const HeightMap back = HeightMap::of(*plotOf(picture, 64, {-20, 80}).land, range);
  CHECK(range == Vec2(-20, 80));
  CHECK(back.values == picture.values);
}

TEST_CASE("8 bits are not terraced") {
  // Eight greys over 128 cells.
  const auto stairs = [](Vec2 at) { return 257 * std::round(100 + 8 * at.x); };
  const Relief relief = reliefOf(pictureOf(Size(129), stairs), 128, {0, 255});
  for (int x = 16; x < 112; ++x) {
    const float step = relief.at(x + 1, 40) - relief.at(x, 40);
    CHECK((step > 0.5F / 16 && step < 2.0F / 16));
  }
}

TEST_CASE("A seed gives its own land, and an island has sea all round") {
  for (const Landform form : {Landform::Hills, Landform::Islands, Landform::Canyons}) {
    CHECK(generateRelief(form, 16, 80, 7).heights == generateRelief(form, 16, 80, 7).heights);
    CHECK(generateRelief(form, 16, 80, 7).heights != generateRelief(form, 16, 80, 8).heights);
  }
  for (int seed = 0; seed < 20; ++seed) {
    const Relief island = generateRelief(Landform::Islands, 16, 80, seed);
    float coast = -1;
    for (int at = 0; at <= 16; ++at)
      coast = std::max(
          {coast, island.at(at, 0), island.at(at, 16), island.at(0, at), island.at(16, at)});
    CHECK((coast < 0 && island.at(8, 8) > 0));
  }
}

TEST_CASE("A minimap is bright where the ground is high, with north at the top") {
  Plot plot = Plot::flat(256, 32);
  plot.stroke({Kind::Raise, 30, 1}, {{64, 192}});
  const Image minimap = minimapOf(plot.land->terrain());
  CHECK(minimap.rgba[(64 * 256 + 64) * 4] > 240);
  CHECK(minimap.rgba[(192 * 256 + 64) * 4] < 40);
}

}  // namespace
}  // namespace hangar::land
