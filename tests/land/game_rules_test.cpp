#include <map>

#include <catch2/generators/catch_generators.hpp>

#include "land/map_files.hpp"
#include "land_fixture.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/model/wear.hpp"
#include "support/dice.hpp"

namespace hangar::land {
namespace {

/// A face as the file has it, read without the reader.
struct Stored {
  std::uint32_t flags;
  std::array<std::uint8_t, 2> rows;
  std::uint16_t spare;
  std::array<std::uint16_t, 3> vertices;
  std::array<std::uint16_t, 3> links;
  std::array<std::int16_t, 3> normal;
  std::uint16_t edges;

  bool isLiquid() const { return (flags & TerrainFace::kLiquid) != 0; }
};

template <class Record>
std::vector<Record> streamOf(Bytes file, std::uint32_t type) {
  const parkan::NresArchive archive = parkan::readNres(file).value();
  const Bytes bytes = archive.payload(*archive.find(type)).value();
  std::vector<Record> records(bytes.size() / sizeof(Record));
  std::memcpy(records.data(), bytes.data(), bytes.size());
  return records;
}

using Breaches = std::map<std::string, int>;

void checkMesh(const MapFiles& files, float side, Breaches& breaches) {
  const Buffer& file = files.at("Land.msh");
  const auto faces = streamOf<Stored>(file, 21);
  const auto places = streamOf<Vec3>(file, 3);
  const auto details = streamOf<glm::u16vec2>(file, 18);
  const std::size_t fine = parkan::readTerrain(file)->faces().size();
  const std::size_t rows = parkan::readWear(files.at("Land1.wea"))->materials.size();
  const auto rule = [&](const char* name, bool holds) {
    if (!holds) ++breaches[name];
  };
  const auto corner = [&](std::size_t face, std::size_t number) {
    return places[faces[face].vertices[number % 3]];
  };
  rule("face limit", faces.size() <= 30'000);
  std::array<double, 2> areas{};
  for (std::size_t index = 0; index < faces.size(); ++index) {
    const Stored& face = faces[index];
    const double area = glm::cross(glm::dvec3(corner(index, 1) - corner(index, 0)),
                                   glm::dvec3(corner(index, 2) - corner(index, 0)))
                            .z /
                        2;
    rule("winding", area > -1e-3);
    if (!face.isLiquid()) areas[index < fine ? 0 : 1] += area;
    rule("rows", face.rows[0] > 0 && face.rows[0] < rows &&
                     ((face.flags & 4) != 0) == (face.rows[1] < rows));
    for (std::size_t edge = 0; edge < 3; ++edge) {
      const Vec3 from = corner(index, edge);
      const Vec3 to = corner(index, edge + 1);
      const Vec2 step =
          Vec2(details[face.vertices[(edge + 1) % 3]]) - Vec2(details[face.vertices[edge]]);
      rule("detail scale", near(glm::length(step), 51.2 * glm::distance(Vec2(from), Vec2(to)), 3));
      const std::size_t other = face.links[edge];
      if (other == 0xFFFF) {
        const auto onBorder = [&](int axis) {
          return from[axis] == to[axis] && (from[axis] == 0 || from[axis] == side);
        };
        rule("open edge", face.isLiquid() || onBorder(0) || onBorder(1));
        continue;
      }
      const std::size_t back = face.edges >> (2 * edge) & 3;
      rule("mutual link", faces[other].links[back] == index && corner(other, back) == to &&
                              corner(other, back + 1) == from);
      rule("link within a sheet",
           faces[other].isLiquid() == face.isLiquid() && (other < fine) == (index < fine));
    }
  }
  for (const double area : areas) rule("cover", near(area, side * side, 1));
}

void checkPlan(const MapFiles& files, float side, Breaches& breaches) {
  const std::vector<Areal> areals = parkan::readAreals(files.at("Land.map")).value();
  const parkan::Terrain terrain = parkan::readTerrain(files.at("Land.msh")).value();
  const auto rule = [&](const char* name, bool holds) {
    if (!holds) ++breaches[name];
  };
  rule("areal limit", areals.size() < 1500);
  const auto neighbours = parkan::neighboursOf(areals);
  std::vector<Box> boxes;
  double area = 0;
  for (std::size_t index = 0; const Areal& areal : areals) {
    const Box box = boxes.emplace_back(areal.box());
    area += box.size().x * box.size().y;
    rule("anchor", encloses(areal.outline, areal.anchor()));
    const bool inland = box.min.x > 0 && box.min.y > 0 && box.max.x < side && box.max.y < side;
    rule("twins", !inland || neighbours[index].size() == areal.outline.size());
    ++index;
  }
  rule("tiling", near(area, side * side, 1));
  for (const TerrainFace& face : terrain.faces()) {
    if (face.isLiquid() || (!face.isBed() && face.slope() <= 0.6F)) continue;
    const Vec3 middle = face.centre();
    const auto holder = std::ranges::find_if(
        boxes, [&](const Box& box) { return box.touchesInPlan({middle, middle}); });
    rule("walkable, though steep or flooded", !areals[holder - boxes.begin()].walkable);
    if (!face.isBed()) continue;
    const std::optional<float> surface = parkan::heightsAt(terrain, middle).liquid;
    rule("bed under a surface", std::ranges::all_of(face.corners, [&](const auto& at) {
           return at.position.z <= surface.value_or(-1e9F) + 0.01F;
         }));
  }
}

Breaches breachesOf(const Landscape& land) {
  const std::vector<RowNames> names(kRowCount, {"A", "B"});
  const Result<MapFiles> files = writeMap(land.remade(), arealsOf(land, {}), names);
  if (!files) return {{files.error().cause, 1}};
  Breaches breaches;
  checkMesh(*files, land.net().box().max.x, breaches);
  checkPlan(*files, land.net().box().max.x, breaches);
  return breaches;
}

TEST_CASE("Random strokes and water levels give maps that keep the game's rules") {
  const int seed = GENERATE(1, 2, 3);
  CAPTURE(seed);
  Dice dice(seed);
  Plot plot = seed == 1   ? Plot::island(32, 5)
              : seed == 2 ? Plot::flat(3000, 32)
                          : Plot::calibration();
  const float side = plot.net->box().max.x;
  const auto place = [&] { return Vec2(dice.channel(), dice.channel()) * side * 1.2F - side / 10; };
  for (int step = 1; step <= 30; ++step) {
    if (dice.between(0, 4) == 0) {
      // Also exactly at a knot, where the waterline meets corners.
      const float level = plot.land->heightAt(dice.word() % plot.net->knots().size()) +
                          (step % 2 == 0 ? 0 : dice.channel());
      plot.fill(dice.between(0, 5) > 0 ? std::optional(level) : std::nullopt,
                dice.between(0, 3) == 0);
    } else {
      plot.stroke(
          {static_cast<Kind>(dice.between(0, 6)), dice.channel() * side / 6 + 0.1F, dice.channel(),
           std::nullopt, static_cast<std::uint8_t>(kFirstAddedRow + dice.between(0, 5)), step},
          dice.list(1, 3, place));
    }
    if (step % 10 != 0) continue;
    CHECK(breachesOf(*plot.land).empty());
    CHECK(isSame(plot.land->terrain(), plot.afresh().terrain()));
  }
}

TEST_CASE("The demo's map keeps them, and so does a map that is all sea") {
  MapFiles files;
  for (const char* name : {"Land.msh", "Land.map", "Land1.wea"})
    files[name] = readFile(demoPath(text("DATA/MAPS/Demo/{}", name)));
  Breaches breaches;
  checkMesh(files, 420, breaches);
  checkPlan(files, 420, breaches);
  CAPTURE(breaches);
  CHECK(breaches.empty());

  Plot sea = Plot::flat(3700);
  sea.fill(5);
  CHECK(breachesOf(*sea.land).empty());
}

TEST_CASE("A map with too many faces is refused") {
  Plot plot = Plot::flat(800, 80);
  CHECK(parkan::checkFaceCount(plot.land->terrain()));
  plot.fill(5);
  CHECK_FALSE(parkan::checkFaceCount(plot.land->terrain()));
  CHECK(parkan::writeTerrain(plot.land->terrain().faces(), Size(16)).error().fault ==
        Fault::OverLimit);
}

TEST_CASE("An anchor lies inside a concave areal") {
  const Areal horseshoe{
      {{0, 0, 0}, {9, 0, 0}, {9, 9, 0}, {7, 9, 0}, {7, 2, 0}, {1, 2, 0}, {1, 9, 0}, {0, 9, 0}}};
  CHECK(near(horseshoe.anchor(), {8, 4.5F}));
}

TEST_CASE("A stored map keeps its areals until some ground is blocked or freed") {
  Plot plot = Plot::calibration();
  const std::vector<Areal> stored =
      parkan::readAreals(readFile(corpusPath("calibration/install/DATA/MAPS/Calib_1/Land.map")))
          .value();
  constexpr Vec2 kPlain{100, 100};
  REQUIRE(parkan::arealAt(stored, kPlain)->walkable);
  plot.stroke({Kind::Raise, 30, 0.1F}, {kPlain});
  CHECK(arealsOf(*plot.land, stored).size() == stored.size());
  plot.stroke({Kind::Flatten, 30, 1, -20.0F}, {kPlain});
  const std::vector<Areal> flooded = arealsOf(*plot.land, stored);
  CHECK(parkan::arealAt(flooded, kPlain)->isLake());
}

TEST_CASE("A moat parts two districts, and a bridge joins them") {
  Plot plot = Plot::flat(320, 32);
  plot.fill(-1);
  plot.stroke({Kind::Flatten, 20, 1, -5.0F}, {{160, -20}, {160, 340}});
  const std::vector<Areal> areals = arealsOf(*plot.land, {});
  const auto joined = [&](const std::vector<Box>& bridges) {
    const std::vector<int> districts = districtsOf(areals, bridges);
    const auto at = [&](Vec2 point) {
      return districts[parkan::arealAt(areals, point) - areals.data()];
    };
    REQUIRE(at({51, 51}) != 0);
    return at({51, 51}) == at({301, 301});
  };
  const Box west{{130, 100, 0}, {160, 110, 0}};
  CHECK_FALSE(joined({}));
  CHECK_FALSE(joined({west}));
  CHECK(joined({west, {{160, 100, 0}, {190, 110, 0}}}));
}

}  // namespace
}  // namespace hangar::land
