#include <nlohmann/json.hpp>

#include "core/json.hpp"
#include "fixtures.hpp"
#include "parkan/world/areals.hpp"
#include "parkan/world/sky.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar::parkan {
namespace {

constexpr std::string_view kLand = "DATA/MAPS/Calib_1/Land.msh";

TerrainFace faceOf(Vec3 a, Vec3 b, Vec3 c) { return {.corners = {{{a}, {b}, {c}}}}; }

Terrain terrainOf(const std::vector<TerrainFace>& faces) {
  return must(readTerrain(must(writeTerrain(faces, {1, 1}))));
}

/// How many of the archive's entries `accepts` still takes with their second half cut off.
int acceptedHalves(Bytes file, const std::function<bool(Bytes)>& accepts) {
  const NresArchive archive = must(readNres(file));
  int accepted = 0;
  for (std::size_t index = 0; index < archive.entries.size(); ++index) {
    std::vector<NresItem> items = must(archive.items());
    items[index].payload = items[index].payload.first(items[index].payload.size() / 2);
    accepted += accepts(must(writeNres(items))) ? 1 : 0;
  }
  return accepted;
}

/// The reference's example: the first training mission.
Sky trainingSky() {
  return {.days = {{.realMinutes = 15,
                    .keys = {{30, SkyEvent::BodyRises, "sun", {.intensity = 0}},
                             {870, SkyEvent::BodySets, "", {.intensity = 5}},
                             {930, SkyEvent::BodyRises, "moon"},
                             {1410, SkyEvent::BodySets, "", {.intensity = 1}}}}},
          .startMinute = 90};
}

}  // namespace

TEST_CASE("The calibration map has its known triangles and heights, also once written again") {
  const Json known =
      Json::parse(charactersOf(readFile(corpusPath("calibration/expected.json"))))["maps"][0];
  const Terrain stored = must(readTerrain(installed(kLand)));
  CHECK(Json{stored.faces().size(), stored.coarseFaceCount} == known["triangles"]);

  const Terrain rewritten = must(readTerrain(must(writeTerrain(stored.faces(), stored.grid))));
  for (const Terrain* terrain : {&stored, &rewritten}) {
    for (const Json& sample : known["heights"]) {
      const Vec2 at(sample["at"][0].get<float>(), sample["at"][1].get<float>());
      const Heights heights = heightsAt(*terrain, at);
      CHECK(near(heights.ground.value_or(NAN), sample["ground"].get<float>(), 0.005));
      CHECK(heights.liquid.has_value() != sample["liquid"].is_null());
      if (heights.liquid) CHECK(near(*heights.liquid, sample["liquid"].get<float>(), 0.005));
    }
    CHECK_FALSE(heightsAt(*terrain, {-1, 5}).ground);
  }
}

TEST_CASE("A map with a stream cut short is refused, unless it is the unused draw list") {
  CHECK(acceptedHalves(installed(kLand),
                       [](Bytes file) { return readTerrain(file).has_value(); }) == 1);
  CHECK(acceptedHalves(installed("DATA/MAPS/Calib_1/Land.map"),
                       [](Bytes file) { return readAreals(file).has_value(); }) == 0);
  const Buffer damaged =
      readFile(corpusPath("damaged/cases/terrain-vertex-out-of-range/DATA/MAPS/Tiny/Land.msh"));
  CHECK(readTerrain(damaged).error().cause.contains("a face uses vertex"));
}

TEST_CASE("The reference's height example") {
  const Terrain terrain = terrainOf({faceOf({100, 200, 10}, {140, 200, 14}, {100, 230, 4})});
  CHECK(near(heightsAt(terrain, {110, 215}).ground.value_or(0), 8));
}

TEST_CASE("Texture coordinates do not jump where the stored ones wrap") {
  TerrainFace face = faceOf({0, 0, 0}, {1, 0, 0}, {0, 1, 0});
  face.corners[0].detailUv.x = face.corners[2].detailUv.x = 65400 / 1024.0F;
  face.corners[1].detailUv.x = 200 / 1024.0F;
  CHECK(near(terrainOf({face}).faces()[0].corners[1].detailUv.x, 64.195, 1e-3));
}

TEST_CASE("A building's height counts the ring's corners and its crossings of edges") {
  // A ridge 8 high along the diagonal of a square.
  const Terrain terrain =
      terrainOf({faceOf({0, 0, 8}, {8, 0, 0}, {8, 8, 8}), faceOf({0, 0, 8}, {8, 8, 8}, {0, 8, 0})});
  std::vector<Vec3> ring{{2, 1, 0}, {7, 1, 0}, {2, 6, 0}};
  CHECK(near(meanGroundAlong(terrain, ring).value_or(0), (7 + 2 + 8 + 4 + 8) / 5.0));
  ring[1].x = 9;
  CHECK_FALSE(meanGroundAlong(terrain, ring));
}

TEST_CASE("Areals tile the map, and are written as they were read") {
  const std::vector<Areal> areals = must(readAreals(installed("DATA/MAPS/Calib_1/Land.map")));
  CHECK(arealAt(areals, {51, 33}) != nullptr);
  CHECK(arealAt(areals, {-51, 33}) == nullptr);
  CHECK(std::ranges::any_of(areals, [](const Areal& areal) { return !areal.walkable; }));

  const auto parts = [](const Areal& areal) {
    return std::tie(areal.outline, areal.walkable, areal.groundClass);
  };
  CHECK(std::ranges::equal(must(readAreals(must(writeAreals(areals)))), areals, {}, parts, parts));
}

TEST_CASE("The sky's clock follows the reference's example") {
  const Sky sky = must(readSky(must(writeSky(trainingSky()))));
  CHECK(cycleSeconds(sky) == 900);
  CHECK(startSeconds(sky) == 56);
  CHECK(brightSeconds(sky) == (18 + 543) / 2.0);
  const auto bodyAt = [&](double seconds) { return skyAt(sky, seconds).body; };
  CHECK(near(bodyAt(56).value_or(SkyBody{}).direction, {-0.021F, -0.999F, -0.036F}, 1e-3F));
  CHECK_FALSE(bodyAt(560));
  CHECK_FALSE(bodyAt(600 + 900).value_or(SkyBody{}).isSun);
  CHECK(near(skyAt(sky, 18 + 105).look.intensity, 1));
  CHECK(near(skyAt(sky, 0).look.intensity, 18 / 37.0));
}

TEST_CASE("Sun and moon follow their paths") {
  CHECK(near(bodyDirection(true, 0), {-0.1545F, -0.9511F, -0.2676F}));
  CHECK(near(bodyDirection(true, 0.25F), {0.2939F, -0.8090F, 0.5090F}));
  CHECK(near(bodyDirection(false, 0.25F), {-0.8090F, -0.4503F, 0.3778F}));
  CHECK(near(bodyDirection(false, 1), {0.9511F, 0.2367F, -0.1986F}));
}

TEST_CASE("The fog takes the horizon's colour ahead") {
  const CompassColours horizon{Vec4(200, 100, 50, 0), Vec4(100, 100, 250, 0), Vec4(1), Vec4(2)};
  CHECK(near(model::colourTowards(horizon, {1, 2}), {170.5F, 100, 109, 0}, 0.1F));
  CHECK(near(model::colourTowards(horizon, {-1, 0}), Vec4(2)));
}

TEST_CASE("A keyframe's colours are blue first, and the horizon's start in the south") {
  const Buffer file = installed("MISSIONS/Single.01/sky.ske");
  constexpr std::size_t kFirstKey = 84;
  const Buffer marked = patched(patched(file, kFirstKey + 44, hex("DC A5 AF FF")), kFirstKey + 64,
                                hex("CD CC 4C 3F"));
  const SkyLook look = must(readSky(marked)).days[0].keys[0].look;
  CHECK(near(look.horizon[2] * 255.0F, {175, 165, 220, 255}, 0.01F));
  CHECK(near(look.fogEnd, 560, 0.01));
  CHECK(acceptedCuts(file, [](Bytes cut) { return readSky(cut).has_value(); }) == 0);
}

}  // namespace hangar::parkan
