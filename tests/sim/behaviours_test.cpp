#include <catch2/generators/catch_generators.hpp>

#include "fixture.hpp"
#include "parkan/unit/rating.hpp"
#include "scene/ground/ground.hpp"
#include "scene/queries.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/behaviours/path.hpp"
#include "sim/behaviours/spin.hpp"

namespace hangar {
namespace {

Vec3 forwardOf(const Spatial& node) { return node.worldRotation() * kForward; }

TEST_CASE_METHOD(Playground, "Spin turns its parent in Play, while it is enabled") {
  auto& top = put<Primitive>(root);
  auto& spin = put<Spin>(top);
  scene.editorUpdate(1);
  CHECK(forwardOf(top) == kForward);
  tick(60);
  CHECK(near(forwardOf(top), -kRight));
  change(spin, {{"enabled", false}});
  tick(60);
  CHECK(near(forwardOf(top), -kRight));
}

TEST_CASE_METHOD(Playground, "A path carries its parent through waypoints that stay put") {
  auto& cart = put<Primitive>(root, "cart", {{"position", Vec3(10, 0, 0)}});
  auto& path = put<Path>(cart, "Path", {{"speed", 4.0F}, {"smooth", false}});
  put<Waypoint>(path);
  const auto& corner = put<Waypoint>(path, "", {{"position", Vec3(0, 4, 0)}});
  put<Waypoint>(path, "", {{"position", Vec3(3, 4, 0)}});

  SECTION("in a loop") {
    tick(90);
    CHECK(near(positionOf(cart), {12, 4, 0}, 0.01F));
    CHECK(near(forwardOf(cart), kRight));
    CHECK(positionOf(corner) == Vec3(10, 4, 0));
    tick(120);
    CHECK(near(positionOf(cart), {10, 2, 0}, 0.01F));
  }
  SECTION("back and forth") {
    change(path, {{"mode", "backAndForth"}});
    tick(180);
    CHECK(near(positionOf(cart), {10, 2, 0}, 0.01F));
    CHECK(near(forwardOf(cart), -kForward));
  }
  SECTION("once, on a curve") {
    change(path, {{"mode", "once"}, {"smooth", true}});
    tick(45);
    CHECK(positionOf(cart).x < 9.9F);
    tick(200);
    CHECK(near(positionOf(cart), {13, 4, 0}, 0.01F));
  }
}

TEST_CASE_METHOD(Playground, "A follow camera swings behind its parent, and before a wall") {
  auto& cart = put<Spatial>(root, "cart", {{"rotation", facing(kRight)}});
  const auto& camera = put<FollowCamera>(cart, "camera", {{"position", Vec3(0, 5, 1)}});
  tick();
  CHECK(positionOf(camera).x > 3);
  tick(240);
  CHECK(near(positionOf(camera), {-9, 0, 4.5F}, 0.01F));
  CHECK(near(forwardOf(camera), glm::normalize(Vec3(9, 0, -2.5F)), 0.01F));

  change(box("wall", {-5, 0, 0}, {{"mass", 0.0F}}), {{"scale", Vec3(1, 20, 20)}});
  tick(240);
  CHECK(near(positionOf(camera).x, -3.9, 0.05));
}

struct Yard : Playground {
  Yard() { files.mountDemo(library); }

  Unit& walker(Vec3 position, Vec3 ahead = kForward) {
    auto& unit = put<Unit>(root, "walker",
                           {{"asset", "@demo/UNITS/UNITS/HERO/hero.dat"},
                            {"position", position},
                            {"rotation", facing(ahead)}});
    put<Driver>(unit);
    return unit;
  }
};

TEST_CASE_METHOD(Yard, "A driver walks, turns and stands, and blends its animation") {
  floor();
  const Unit& unit = walker(Vec3(0));
  change(*childOf<Driver>(unit), {{"walkEnd", 20.0F}});  // In place of the controller's gait.
  tick(30);
  CHECK(near(positionOf(unit), Vec3(0), 0.02F));
  CHECK(valueOf<float>(unit, "blendWeight") == 1);

  key("KeyW");
  tick(6);
  CHECK(near(valueOf<float>(unit, "blendWeight"), 0.5, 0.1));
  tick(54);
  CHECK(near(positionOf(unit), {0, 6 - 0.9F, 0}, 0.1F));
  CHECK(valueOf<float>(unit, "blendWeight") == 0);
  CHECK(near(valueOf<float>(unit, "speed"), 20 * 6 / 4.0, 0.1));

  key("KeyW", false);
  key("KeyD");
  tick(54);
  CHECK(near(forwardOf(unit), kRight, 0.01F));

  FocusEvent blur;
  scene.inputReceived.emit(blur, {});
  tick(30);
  CHECK(near(forwardOf(unit), kRight, 0.01F));
  CHECK(valueOf<float>(unit, "blendWeight") == 1);
}

TEST_CASE_METHOD(Yard, "A driver is stopped by a wall and an edge, and not by a step or a crate") {
  floor();
  const Unit& unit = walker({0, 38, 0});
  key("ArrowUp");
  SECTION("a wall") {
    change(box("wall", {0, 44, 0}, {{"mass", 0.0F}}), {{"scale", Vec3(20, 1, 20)}});
    tick(180);
    CHECK(near(positionOf(unit).y, 42.2, 0.4));
  }
  SECTION("an edge") {
    tick(240);
    CHECK(near(positionOf(unit), {0, 50, 0}, 0.15F));
  }
  SECTION("a step") {
    change(box("step", {0, 46, 0}, {{"mass", 0.0F}}), {{"scale", Vec3(8, 8, 1)}});
    tick(90);
    CHECK(near(positionOf(unit), {0, 46.1F, 0.5F}, 0.1F));
  }
  SECTION("a crate") {
    const Primitive& crate = box("crate", {0, 42, 0.5F});
    tick(90);
    CHECK(positionOf(crate).y > 47);
  }
}

TEST_CASE_METHOD(Yard, "A driver keeps to the terrain, and out of deep water") {
  put<Terrain>(root, "land", {{"asset", "@demo/DATA/MAPS/Demo/Land.msh"}});
  const Unit& unit = walker({252, 152, 4}, {-0.5F, 0.8F, 0});
  key("KeyW");
  for (int second = 0; second < 15; ++second) {
    tick(60);
    const Vec3 place = positionOf(unit);
    CHECK(near(place.z, scene.ground().heightsAt(place).ground.value(), 0.05));
  }
  CHECK(positionOf(unit).z < -1);
  CHECK(positionOf(unit).z > -1.8F);
}

TEST_CASE_METHOD(Playground, "The turret turns to the pointer, whether it is named or guessed") {
  files.mountDemo(library);
  files.dropCalibration(library);
  const std::string asset =
      GENERATE("@demo/UNITS/UNITS/HERO/hero.dat", "UNITS/UNITS/HERO/hero_t.dat");
  floor();
  auto& unit = put<Unit>(root, "unit", {{"asset", asset}});
  put<Driver>(unit);
  const auto& above =
      put<Camera>(root, "", {{"position", kUp * 30.0F}, {"rotation", facing(-kUp, kForward)}});
  tick();
  const auto lastPart = [&] {
    std::vector<Mat4> pose;
    unit.item()->pose(pose);
    return Mat3(pose.back());
  };
  const Mat3 before = lastPart();
  point(above, {150, 50});
  tick(30);
  const Vec3 aimed = lastPart() * glm::transpose(before) * kForward;
  CHECK(near(glm::normalize(Vec3(Vec2(aimed), 0)), kRight, 0.02F));
  CHECK(near(forwardOf(unit), kForward));
}

TEST_CASE_METHOD(Yard, "A unit walks by its controller, at the speed of its design") {
  floor();
  const Unit& unit = walker(Vec3(0));
  change(*childOf<Driver>(unit), {{"designSpeed", true}});
  tick(10);
  CHECK(unit.frame() == 0);
  const float direction = GENERATE(1.0F, -1.0F);
  key(direction > 0 ? "KeyW" : "KeyS");
  tick(60);
  const float rated = parkan::rate(*library.build(unit.asset())->value).speed;
  REQUIRE(std::abs(rated - 6) > 0.5F);
  for (int count = 0; count < 90; ++count) {
    const float frame = unit.frame();
    const float y = positionOf(unit).y;
    tick();
    const float step = positionOf(unit).y - y;
    CHECK(near(step * 60, direction > 0 ? rated : -0.6F * rated, 0.02));
    // Its root travels 2.4 in the 20 frames, so its feet do not slide.
    CHECK(near(std::remainder(unit.frame() - frame, 20.0F), step / 2.4F * 20, 0.02));
  }
}

TEST_CASE_METHOD(Yard, "A flyer flies, and its hanging turret aims by its channels") {
  floor();
  parkan::Assembly flyer{.components = {{{"objects.rlb", "r_l_flyer"}},
                                        {{"objects.rlb", "e_tur_lb_cupola"}, 0, 4},
                                        {{"objects.rlb", "e_gun_ll_launcher"}, 1, 2}}};
  const auto bytes = std::make_shared<const Buffer>(parkan::writeAssembly(flyer).value());
  const assets::OwnFile file{"@project/flyer.dat", std::make_shared<const assets::Content>(
                                                       "flyer", bytes->size(), 0, bytes)};
  library.exchangeFiles({{file.ref, file}});
  auto& unit = put<Unit>(root, "flyer", {{"asset", file.ref}});
  put<Driver>(unit);
  tick(90);
  const float hovering = positionOf(unit).z;
  CHECK(near(boundsOf(unit).min.z, 2, 0.1));
  key("Space");
  tick(60);
  key("Space", false);
  tick(60);
  CHECK(near(positionOf(unit).z, hovering + 3, 0.1));

  const auto& above =
      put<Camera>(root, "", {{"position", Vec3(30, 10, 30)}, {"rotation", facing(-kUp, kForward)}});
  point(above, {100, 50});
  tick(90);
  std::vector<Mat4> pose;
  unit.item()->pose(pose, unit.world());
  const Vec3 towards = glm::normalize(Vec3(30, 10, 0) - Vec3(pose.back()[3]));
  CHECK(towards.z < -0.1F);
  CHECK(near(Vec3(pose.back()[1]), towards, 0.04F));
}

TEST_CASE_METHOD(Playground, "A follow camera trails a rolling ball, and stays level") {
  floor();
  Primitive& ball = box("ball", {0, -40, 0.5F});
  change(ball, {{"shape", "sphere"}});
  script(ball, "function update() node.velocity = vec(0, 6, node.velocity.z) end");
  const auto& camera = put<FollowCamera>(ball, "camera", {{"position", Vec3(0, -9, 4)}});
  float leastAhead = 1;
  float leastUp = 1;
  for (int count = 0; count < 400; ++count) {
    tick();
    leastAhead = std::min(leastAhead, forwardOf(camera).y);
    leastUp = std::min(leastUp, (ball.worldRotation() * kUp).z);
  }
  REQUIRE(errors.empty());
  REQUIRE(leastUp < -0.9F);
  CHECK(leastAhead > 0.9F);
  CHECK(near(positionOf(camera) - positionOf(ball), {0, -10.4F, 4.5F}, 0.3F));
}

TEST_CASE_METHOD(Yard, "A Body goes where its Driver takes it") {
  floor();
  Unit& unit = walker(Vec3(0));
  put<Body>(unit);
  const Primitive& crate = box("crate", {0, 5, 0.5F});
  key("KeyW");
  tick(180);
  CHECK(near(positionOf(unit), {0, 18 - 0.9F, 0}, 0.1F));
  CHECK(glm::distance(positionOf(crate), {0, 5, 0.5F}) > 1);
}

}  // namespace
}  // namespace hangar
