#include <nlohmann/json.hpp>

#include "fixture.hpp"
#include "scene/effects.hpp"
#include "scene/ground/ground.hpp"
#include "scene/ground/walkable_picture.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

const std::string kMap = "DATA/MAPS/Calib_1/Land.msh";
const std::string kBunker = "UNITS/BUILDS/BUNKER/mbunk01.dat";
const std::string kHero = "UNITS/UNITS/HERO/hero_t.dat";

struct World : SceneFixture {
  World() { files.dropCalibration(library); }
  Terrain& terrain = put<Terrain>(root, "land", {{"asset", kMap}});
};

/// Stands as a mission's objects do.
struct Footed : Unit {
  NodeId host = 0;

  Footing footing() const override {
    const Node* found = host != 0 ? liveScene()->node(host) : nullptr;
    return {.levelled = true, .host = found != nullptr ? found->as<Unit>() : nullptr, .vertex = 2};
  }
  using Unit::refresh;
};

double areaOf(std::span<const Vec3> ring) {
  double area = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) {
    area += glm::cross(ring[i - 1] - ring[0], ring[i] - ring[0]).z / 2;
  }
  return area;
}

std::vector<std::array<model::TerrainVertex, 3>> trianglesOf(const GroundMesh& mesh) {
  std::vector<std::array<model::TerrainVertex, 3>> triangles;
  for (const auto& piece : mesh.pieces) {
    for (const parkan::TerrainFace* face : piece->faces) triangles.push_back(face->corners);
  }
  return triangles;
}

double areaOf(const GroundMesh& mesh) {
  double area = 0;
  for (const auto& corners : trianglesOf(mesh)) {
    area +=
        std::abs(areaOf(std::array{corners[0].position, corners[1].position, corners[2].position}));
  }
  return area;
}

std::optional<float> drawnHeight(const GroundMesh& mesh, Vec2 point) {
  const Ray down{{point, 100}, -kUp};
  for (const auto& corners : trianglesOf(mesh)) {
    if (const auto hit =
            down.hitTriangle(corners[0].position, corners[1].position, corners[2].position)) {
      return 100 - *hit;
    }
  }
  return std::nullopt;
}

TEST_CASE_METHOD(World, "A terrain has the known heights and triangles, and rays hit its surface") {
  const Buffer file = readFile(corpusPath("calibration/expected.json"));
  const auto known = nlohmann::json::parse(charactersOf(file))["maps"][0];
  CHECK(trianglesOf(*terrain.mesh()).size() == known["triangles"][0].get<std::size_t>());
  for (const auto& sample : known["heights"]) {
    const Vec2 at(sample["at"][0].get<float>(), sample["at"][1].get<float>());
    CAPTURE(at);
    const parkan::Heights heights = scene.ground().heightsAt(at);
    CHECK(near(heights.ground.value(), sample["ground"].get<double>(), 0.005));
    CHECK(heights.liquid.has_value() == !sample["liquid"].is_null());
  }

  const Hit lake = raycast(scene, {{63, 258, 100}, -kUp}).value();
  CHECK(lake.node == terrain.id());
  CHECK(near(lake.point, {63, 258, 9.5F}, 0.005F));
  CHECK(near(Vec2(boundsOf(terrain).max), {320, 320}));

  change(terrain, {{"visible", false}});
  CHECK_FALSE(raycast(scene, {{63, 258, 100}, -kUp}));
  terrain.detach();
  CHECK_FALSE(scene.ground().heightsAt({63, 258}).ground);
}

TEST_CASE_METHOD(World, "Terrains of one map share their mesh, and are drawn once") {
  auto& second = put<Terrain>(root, "again", {{"asset", kMap}});
  scene.settle();
  REQUIRE(terrain.mesh() != nullptr);
  CHECK(second.mesh() == terrain.mesh());
  const auto drawn = [&] {
    const Scenery scenery = Scenery::of(scene);
    const std::vector lands = scenery.landsAmong([](const Land& /*any*/) { return true; });
    REQUIRE(lands.size() == 1);
    return lands[0]->node;
  };
  CHECK(drawn() == terrain.id());
  change(terrain, {{"visible", false}});
  CHECK(drawn() == second.id());
}

TEST_CASE_METHOD(World, "A site takes exactly its inner ring out of the ground") {
  const auto map = terrain.faces();
  const auto ell = [](Vec2 at, float margin) {
    std::vector<Vec3> ring;
    const float m = margin;
    for (const Vec2 corner : {Vec2(-m, -m), Vec2(30 + m, -m), Vec2(30 + m, 10 + m),
                              Vec2(10 + m, 10 + m), Vec2(10 + m, 30 + m), Vec2(-m, 30 + m)}) {
      ring.emplace_back(at + corner, 50);
    }
    return ring;
  };
  const auto siteAt = [&](Vec2 at) { return Site{ell(at, 0), ell(at, 4)}; };
  GroundMesher mesher;
  const double whole = areaOf(*mesher.meshOf(map, {}));
  std::vector sites{siteAt({227, 51.3F})};

  SECTION("though it is concave, on a slope and across squares") {
    const GroundMesh& mesh = *mesher.meshOf(map, sites);
    CHECK(near(areaOf(mesh), whole - 500, 0.1));
    CHECK_FALSE(drawnHeight(mesh, {231, 55}));
    CHECK(near(drawnHeight(mesh, {226.999F, 60}).value(), 50, 0.05));
    for (const Vec2 ground : {Vec2(223.001F, 63), Vec2(222, 63), Vec2(252, 76)}) {
      CHECK(
          near(drawnHeight(mesh, ground).value(), *scene.ground().heightsAt(ground).ground, 0.05));
    }
  }
  SECTION("or mirrored") {
    std::ranges::reverse(sites[0].inner);
    std::ranges::reverse(sites[0].outer);
    CHECK(near(areaOf(*mesher.meshOf(map, sites)), whole - 500, 0.1));
  }
  SECTION("unless it leaves the map") {
    sites = {siteAt({300, 50})};
    CHECK(areaOf(*mesher.meshOf(map, sites)) == whole);
  }
  SECTION("and moving another clips only the squares under that") {
    sites.push_back(siteAt({45, 45}));
    const auto before = mesher.meshOf(map, sites);
    CHECK(mesher.meshOf(map, sites) == before);
    const std::size_t cut = mesher.squaresCut();
    sites[1] = siteAt({45.5F, 125});
    CHECK(near(areaOf(*mesher.meshOf(map, sites)), whole - 1000, 0.1));
    CHECK(mesher.squaresCut() == cut + 1);
  }
}

TEST_CASE_METHOD(World,
                 "The hole under a building follows it, and closes when it is hidden or gone") {
  Unit& bunker = put<Unit>(root, "bunker", {{"asset", kBunker}, {"position", Vec3(121, 122, 12)}});
  CHECK_FALSE(drawnHeight(*terrain.mesh(), {122, 124}));
  change(bunker, {{"position", Vec3(61, 62, 12)}});
  CHECK(drawnHeight(*terrain.mesh(), {122, 124}));
  CHECK_FALSE(drawnHeight(*terrain.mesh(), {62, 64}));

  const auto mesh = terrain.mesh();
  change(put<Unit>(root, "hero", {{"asset", kHero}}), {{"position", Vec3(9)}});
  CHECK(terrain.mesh() == mesh);

  SECTION("hidden") { change(bunker, {{"visible", false}}); }
  SECTION("gone") { bunker.detach(); }
  SECTION("no building any more") { change(bunker, {{"asset", kHero}}); }
  CHECK(drawnHeight(*terrain.mesh(), {62, 64}));
}

TEST_CASE_METHOD(World,
                 "A ray misses the ground that is cut away, unless it ignores the building") {
  const Unit& bunker =
      put<Unit>(root, "bunker", {{"asset", kBunker}, {"position", Vec3(121, 122, 12)}});
  // From below and just short of the ground, so that nothing else can be in the way.
  const Ray up{{122, 124, scene.ground().heightsAt({122, 124}).ground.value() - 0.001F}, kUp};
  CHECK(raycast(scene, up).value_or(Hit{}).node != terrain.id());
  CHECK(raycast(scene, up, [&](NodeId id) { return id != bunker.id(); }).value().node ==
        terrain.id());
}

TEST_CASE_METHOD(SceneFixture, "A footing moves what is shown and leaves what is stored") {
  auto& hero = put<Footed>(root, "hero", {{"asset", kHero}, {"position", Vec3(1, 2, 3)}});
  auto& bunker =
      put<Footed>(root, "bunker", {{"asset", kBunker}, {"position", Vec3(100, 100, 70)}});
  auto& terrain = put<Terrain>(root, "land", {{"asset", kMap}});
  hero.host = bunker.id();
  hero.refresh();
  CHECK(near(Vec3(hero.world()[3]), {1, 2, 3}));

  files.dropCalibration(library);
  CHECK(near(Vec3(bunker.world()[3]), {100, 100, 12}));
  CHECK(near(Vec3(hero.world()[3]), {105, 103, 19}));
  CHECK(near(boundsOf(bunker).min.z, 8));
  CHECK(bunker.local().position == Vec3(100, 100, 70));

  change(bunker, {{"position", Vec3(50, 100, 70)}});
  CHECK(near(Vec3(hero.world()[3]), {55, 103, 19}));
  terrain.detach();
  CHECK(near(Vec3(hero.world()[3]), {55, 103, 77}));
  bunker.detach();
  CHECK(near(Vec3(hero.world()[3]), {1, 2, 3}));
}

TEST_CASE_METHOD(World, "A unit is one draw item, whose turret carries its gun when it turns") {
  Unit& unit = put<Unit>(root, "unit", {{"asset", kHero}});
  CHECK(scene.drawItems().items().size() == 1);
  const std::size_t turret = unit.design()->parts[1]->firstNode + 1;
  const std::size_t gun = unit.design()->parts[2]->firstNode + 1;
  std::vector<Mat4> before;
  std::vector<Mat4> after;
  unit.item()->pose(before);
  unit.turn(turret, glm::angleAxis(glm::pi<float>(), kUp));
  unit.item()->pose(after);

  const Vec3 arm = before[gun][3] - before[turret][3];
  CHECK(near(Vec3(after[gun][3] - after[turret][3]), {-arm.x, -arm.y, arm.z}, 1e-3F));
  CHECK(after[1] == before[1]);
}

TEST_CASE_METHOD(World,
                 "A sky lights the scene in place of an Environment, and its day runs in Play") {
  put<Environment>(root, "air", {{"fogEnd", 5.0F}});
  Sky& sky = put<Sky>(root, "sky", {{"asset", std::string("MISSIONS/Single.01/sky.ske")}});
  const Lighting noon = Lighting::of(scene);
  REQUIRE(noon.lights.size() == 2);
  CHECK(near(noon.lights[0].direction, {-0.5F, 0, -0.866F}, 0.01F));
  CHECK(near(noon.lights[1].direction, -noon.lights[0].direction));
  CHECK(near(noon.atmosphere.fogEnd, 700, 0.01));

  const auto quarterDay = static_cast<float>(parkan::cycleSeconds(sky.sky()->data) / 4);
  change(sky, {{"fog", false}, {"speed", 3.0F}});
  scene.update(quarterDay);
  CHECK(near(std::get<float>(sky.get(**sky.type().property("time"))), 6));
  CHECK(Lighting::of(scene).atmosphere.fogEnd == 0);

  change(sky, {{"asset", std::string("nowhere.ske")}});
  CHECK(Lighting::of(scene).atmosphere.fogEnd == 5);
}

TEST_CASE_METHOD(World, "A storm has rain, and its lightning strikes the map in Play") {
  files.mountDemo(library);
  put<Sky>(root, "sky", {{"asset", std::string("@demo/SKIES/Storm/sky.ske")}});
  const model::SkyMoment now = Lighting::of(scene).atmosphere.dome.value().moment;
  CHECK((now.rains && now.thunders && !now.snows));
  int tenths = 0;
  for (; scene.effects().count() == 0 && tenths < 200; ++tenths) scene.update(0.1F);
  CHECK((tenths > 60 && tenths < 122));
  const Vec3 struck = scene.effects()[0].controls.world[3];
  CHECK(scene.ground().heightsAt(struck).ground == struck.z);
  for (int tick = 0; tick < 20; ++tick) scene.update(0.1F);
  CHECK(scene.effects().count() == 0);
}

TEST_CASE("The plan of walkable ground fills a concave areal and no more") {
  const parkan::Areal notched{{{0, 0, 0}, {8, 0, 0}, {8, 8, 0}, {4, 2, 0}, {0, 8, 0}}};
  const Image plan = walkablePicture(std::array{notched}, {Vec3(0), Vec3(8)});
  const auto green = [&](int x, int y) {
    return plan.rgba[(y * 128 * plan.size.x + x * 128) * 4 + 1];
  };
  CHECK(green(4, 1) > 200);
  CHECK(green(7, 5) > 200);
  CHECK(green(4, 5) == 0);
}

}  // namespace
}  // namespace hangar
