#include <catch2/generators/catch_generators.hpp>

#include "fixture.hpp"
#include "scene/ground/ground.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

const std::string kDemoMap = "@demo/DATA/MAPS/Demo/Land.msh";
const std::string kReport = R"(
  function handle(event) print(event.name, event.target.name, event.other.exists and event.other.name) end)";

TEST_CASE_METHOD(Playground, "A body falls as gravity says") {
  const Primitive& crate = box("crate", {0, 0, 100});
  tick(60);
  CHECK(near(positionOf(crate), {0, 0, 100 - 9.81F / 2}, 0.1F));
}

TEST_CASE_METHOD(Playground, "A dropped box comes to rest on terrain, at its height") {
  files.mountDemo(library);
  put<Terrain>(root, "land", {{"asset", kDemoMap}});
  const Vec2 yard(255, 146);
  const float ground = scene.ground().heightsAt(yard).ground.value();
  Primitive& crate = box("crate", {yard, ground + 6});
  change(crate, {{"scale", Vec3(2, 1, 1.5F)}});
  tick(300);
  const Vec3 rest = positionOf(crate);
  CHECK(near(rest.z, ground + 0.75F, 0.01));
  CHECK(near(Vec2(rest), yard, 0.3F));
  tick(60);
  CHECK(positionOf(crate) == rest);
}

TEST_CASE_METHOD(Playground, "Water carries nothing, and a building does without a Body") {
  files.mountDemo(library);
  put<Terrain>(root, "land", {{"asset", kDemoMap}});
  const parkan::Heights lake = scene.ground().heightsAt({200, 235});
  REQUIRE(lake.liquid.value() > lake.ground.value() + 2);
  const Primitive& sunk = box("sunk", {200, 235, 3});

  const Unit& hangar = put<Unit>(
      root, "hangar",
      {{"asset", "@demo/UNITS/BUILDS/HANGAR/hangar.dat"}, {"position", Vec3(255, 146, 4)}});
  const Hit roof = raycast(scene, {{255, 146, 100}, -kUp}).value();
  REQUIRE(roof.node == hangar.id());
  Primitive& crate = box("crate", roof.point + kUp * 2.0F);
  script(crate, kReport);
  tick(120);
  CHECK(positionOf(sunk).z < *lake.liquid - 1);
  CHECK(near(positionOf(crate).z, roof.point.z + 0.5F, 0.15));
  CHECK(printed.at(0) == "contact crate hangar");
}

TEST_CASE("The first tick waits for the ground to load") {
  DroppedFiles files(DroppedFiles::Answer::WhenPumped);
  assets::Library library(files);
  files.mountDemo(library);
  Scene scene("Test", library);
  put<Terrain>(scene.root(), "land", {{"asset", kDemoMap}});
  auto& crate = put<Primitive>(scene.root(), "crate", {{"position", Vec3(255, 146, 5)}});
  put<Body>(crate);
  for (int tick = 0; tick < 240; ++tick) {
    if (tick == 120) files.pump();
    scene.update(SceneManager::kTickSeconds);
  }
  CHECK(near(positionOf(crate).z, 4.5, 0.01));
}

TEST_CASE_METHOD(Playground, "Every shape is fitted, and rests on the floor") {
  const auto [shape, height] =
      GENERATE(std::pair{"auto", 0.5F}, std::pair{"box", 0.5F}, std::pair{"sphere", 2.0F},
               std::pair{"capsule", 1.0F}, std::pair{"hull", 0.5F}, std::pair{"mesh", 0.5F});
  CAPTURE(shape);
  floor();
  // Off its group's origin, under a turned parent.
  auto& space =
      put<Spatial>(root, "space", {{"rotation", facing(kRight)}, {"position", Vec3(1, 2, 3)}});
  auto& group = put<Spatial>(space, "group");
  const auto& plank =
      put<Primitive>(group, "plank", {{"position", Vec3(3, 0, 1)}, {"scale", Vec3(4, 2, 1)}});
  put<Body>(group, "Body", {{"shape", shape}});
  const Vec3 start = positionOf(plank);
  tick(240);
  CHECK(near(positionOf(plank).z, height, 0.02));
  CHECK(near(Vec2(positionOf(plank)), Vec2(start), 0.5F));
}

TEST_CASE_METHOD(Playground, "A static mesh has its slopes, where its box has none") {
  const std::string shape = GENERATE("mesh", "box");
  auto& cone = put<Primitive>(root, "cone", {{"shape", "cone"}, {"scale", Vec3(10)}});
  put<Body>(cone, "Body", {{"mass", 0.0F}, {"shape", shape}});
  const Primitive& crate = box("crate", {3, 0, 6});
  tick(60);
  CHECK((positionOf(crate).z < 4) == (shape == "mesh"));
  CHECK(positionOf(cone) == Vec3(0));
}

TEST_CASE_METHOD(Playground, "A collider that is not fitted has the size that it is given") {
  floor();
  const Primitive& crate =
      box("crate", {0, 0, 5}, {{"fitted", false}, {"size", Vec3(3)}, {"centre", -kUp}});
  tick(180);
  CHECK(near(positionOf(crate).z, 2.5, 0.01));
}

TEST_CASE_METHOD(Playground, "Mass, friction and bounce count") {
  floor();
  Primitive& light = box("light", {0, 0, 0.5F});
  Primitive& heavy = box("heavy", {5, 0, 0.5F}, {{"mass", 2.0F}});
  Primitive& slick = box("slick", {10, 0, 0.5F}, {{"friction", 0.0F}});
  for (Primitive* each : {&light, &heavy, &slick}) script(*each, "node:push(vec(0, 4, 0))");
  Primitive& ball = box("ball", {15, 0, 5.5F}, {{"bounce", 0.8F}, {"shape", "sphere"}});
  const Primitive& clay = box("clay", {20, 0, 5.5F}, {{"shape", "sphere"}});
  tick(108);
  // v² / 2μg, with the friction of both. Whole ticks lose up to one tick's travel at each end.
  CHECK(near(positionOf(light).y, 16 / (2 * 0.49 * 9.81), 2 * 4 / 60.0));
  CHECK(near(positionOf(heavy).y, 4 / (2 * 0.49 * 9.81), 0.05));
  CHECK(near(positionOf(slick).y, 4 * 1.8, 0.01));
  // Bullet takes the last gap before the impact off the rebound.
  CHECK(near(std::sqrt((positionOf(ball).z - 0.5) / 5), 0.8, 0.1));
  CHECK(near(positionOf(clay).z, 0.5, 0.02));
}

TEST_CASE_METHOD(Playground, "A fast body bounces off a thin wall") {
  Primitive& wall = box("wall", {0, 20, 0}, {{"mass", 0.0F}});
  change(wall, {{"scale", Vec3(20, 0.1F, 20)}});
  Primitive& shell = box("shell", Vec3(0), {{"shape", "sphere"}, {"bounce", 0.5F}});
  script(shell, "node.velocity = vec(0, 500, 0)" + kReport);
  tick(10);
  CHECK(positionOf(shell).y < 10);
  CHECK(printed.at(0) == "contact shell wall");
}

TEST_CASE_METHOD(Playground, "A kinematic body follows its node, and pushes a sleeping one") {
  floor();
  Primitive& ram = box("ram", {0, -2, 0.6F}, {{"kinematic", true}});
  const Primitive& crate = box("crate", {0, 0, 0.5F});
  tick(200);
  script(ram,
         "function update(seconds) node.position = node.position + vec(0, 2 * seconds, 0) end");
  tick(120);
  CHECK(near(positionOf(ram), {0, 2, 0.6F}, 0.01F));
  CHECK(near(positionOf(crate).y, 3, 0.2));
}

TEST_CASE_METHOD(Playground, "Bodies follow changes made while they play") {
  Primitive& ground = floor();
  Primitive& crate = box("crate", {0, 0, 0.5F});
  tick(200);
  SECTION("a move") {
    change(crate, {{"position", Vec3(7, 0, 3)}});
    tick(120);
    CHECK(near(positionOf(crate), {7, 0, 0.5F}, 0.05F));
  }
  SECTION("a new scale") {
    change(crate, {{"scale", Vec3(0.5F)}});
    tick(120);
    CHECK(near(positionOf(crate).z, 0.25, 0.01));
  }
  SECTION("a floor that is hidden") {
    change(ground, {{"visible", false}});
    tick(60);
    CHECK(positionOf(crate).z < -4);
  }
  SECTION("a floor that is removed") {
    ground.detach();
    tick(60);
    CHECK(positionOf(crate).z < -4);
  }
  SECTION("sizes and places that make no sense") {
    for (const float size : {0.0F, 1e9F, -1.0F}) {
      change(crate, {{"scale", Vec3(size)}, {"position", Vec3(0, 0, size + 2)}});
      tick(120);
    }
    CHECK(near(positionOf(crate).z, 0.5, 0.01));
  }
}

TEST_CASE_METHOD(Playground, "Contacts reach both nodes once, and a trigger blocks nothing") {
  floor();
  const Primitive& gate = box("gate", {0, 0, 3}, {{"trigger", true}});
  Primitive& crate = box("crate", {0, 0, 5});
  script(root, kReport);
  script(crate, R"(function handle(event)
    if event.other.name == "floor" then normal, point, impulse = event.normal, event.point, event.impulse end
  end
  after(3, function() assert(normal.z > 0.99 and math.abs(point.z) < 0.2 and impulse > 5) end))");
  tick(200);
  CHECK(printed == Lines{"contact gate crate", "contact crate gate", "parting gate crate",
                         "parting crate gate", "contact floor crate", "contact crate floor"});
  CHECK(errors.empty());
  CHECK(positionOf(gate).z == 3);
}

TEST_CASE_METHOD(Playground, "A body below another falls no faster") {
  auto& upper = put<Primitive>(root);
  auto& lower = put<Primitive>(upper, "", {{"position", Vec3(5, 0, 0)}});
  put<Body>(lower);
  put<Body>(upper);
  tick(60);
  CHECK(near(positionOf(lower), positionOf(upper) + Vec3(5, 0, 0), 0.001F));
}

TEST_CASE_METHOD(Playground,
                 "A collider follows the parts below it, within a budget of triangles") {
  auto& group = put<Spatial>(root);
  auto& ball = put<Primitive>(group, "", {{"shape", "sphere"}});
  const Body& first = put<Body>(group, "", {{"mass", 0.0F}});
  CHECK(near(first.collider()->centre, Vec3(0)));
  change(ball, {{"position", kUp}});
  CHECK(near(first.collider()->centre, kUp));

  for (int i = 0; i < 2000; ++i) group.add(clone(ball));
  CHECK(first.collider()->kind == Collider::Kind::Box);
  CHECK(near(first.collider()->centre, kUp, 0.01F));
}

TEST_CASE_METHOD(Playground, "Too many bodies in one place are told of") {
  for (int i = 0; i < 210; ++i)
    box("ball", {0.001F * static_cast<float>(i), 0, 0}, {{"shape", "sphere"}});
  tick(2);
  CHECK(errors == Lines{"Physics: at most 20,000 pairs of bodies can touch"});
}

TEST_CASE_METHOD(Playground, "A plane with a Body is a floor, unless it is given a shape") {
  auto& plane = put<Primitive>(root, "plane", {{"shape", "plane"}, {"scale", Vec3(9)}});
  Body& body = put<Body>(plane);
  const Primitive& crate = box("crate", {0, 0, 2});
  tick(120);
  CHECK(positionOf(plane) == Vec3(0));
  CHECK(near(positionOf(crate).z, 0.5, 0.02));
  change(body, {{"shape", "box"}});
  tick(60);
  CHECK(positionOf(plane).z < -1);
}

TEST_CASE_METHOD(Playground, "A box slides over the inner edges of a flat mesh") {
  auto& plane = put<Primitive>(root, "plane", {{"shape", "plane"}, {"scale", Vec3(40)}});
  put<Body>(plane, "Body", {{"shape", "mesh"}, {"mass", 0.0F}});
  Primitive& crate = box("crate", {-17, -9, 0.45F}, {{"friction", 0.0F}});
  script(crate, "function initialize() node.velocity = vec(11, 4, -3) end");
  tick(180);
  CHECK(near(Vec2(positionOf(crate)), {16, 3}, 0.1F));
  CHECK(near(crate.worldRotation() * kForward, kForward, 0.02F));
}

}  // namespace
}  // namespace hangar
