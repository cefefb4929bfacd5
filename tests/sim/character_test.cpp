#include "sim/character/character.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "fixture.hpp"
#include "scene/nodes/camera.hpp"

namespace hangar {
namespace {

/// On a floor that has no Body, facing +Y.
struct Yard : Playground {
  Spatial& player = put<Spatial>(root, "player");
  Character& character = put<Character>(player);
  Camera& eyes = put<Camera>(player);
  Primitive& ground = block({0, 0, -0.5F}, {100, 100, 1});

  Yard() { tick(5); }

  Primitive& block(Vec3 middle, Vec3 size) {
    return put<Primitive>(root, "block", {{"position", middle}, {"scale", size}});
  }
  Vec3 feet() const { return positionOf(player); }
  void stick(Vec2 move, Vec2 look = Vec2(0)) {
    StickEvent event;
    event.move = move;
    event.look = look;
    scene.inputReceived.emit(event, {});
  }
};

TEST_CASE_METHOD(Yard, "Keys and a stick walk a character alike, and Shift runs") {
  float speed = 4;
  SECTION("W") { key("KeyW"); }
  SECTION("an arrow") { key("ArrowUp"); }
  SECTION("half a stick") {
    stick({0, 0.5F});
    speed = 2;
  }
  SECTION("running") {
    key("KeyW");
    key("ShiftLeft");
    speed = 7;
  }
  tick(30);
  const Vec3 before = feet();
  tick(60);
  CHECK(near(feet() - before, Vec3(0, speed, 0), 0.02));
}

TEST_CASE_METHOD(Yard, "A character walks where it looks") {
  stick({0, 1}, {90, 0});
  tick(60);
  CHECK(feet().x > 3.5F);
  CHECK(near(feet().y, 0, 0.01));
  CHECK(near(eyes.worldRotation() * kForward, kRight, 1e-3));
}

TEST_CASE_METHOD(Yard, "A character takes a step, and slides along a wall") {
  const float height = GENERATE(0.15F, 0.38F, 0.6F, 3.0F);
  block({0, 12, height / 2}, {60, 20, height});
  stick({0.5F, 0.8F});
  tick(120);
  const bool isStep = height < 0.4F;
  CHECK((feet().y > 2) == isStep);
  CHECK(near(feet().z, isStep ? height : 0, 0.05));
  CHECK(feet().x > 3.5F);
}

TEST_CASE_METHOD(Yard, "A character climbs a slope unless it is too steep") {
  const float degrees = GENERATE(15.0F, 45.0F, 60.0F, 75.0F);
  const Quat tilt = glm::angleAxis(glm::radians(degrees), kRight);
  change(block(Vec3(0, 2, 0) + tilt * Vec3(0, 15, -0.5F), {20, 30, 1}), {{"rotation", tilt}});
  key("KeyW");
  tick(150);
  CAPTURE(degrees, feet().y, feet().z);
  CHECK((degrees < 50 ? feet().z > 1.5F : feet().z < 0.45F));
}

TEST_CASE_METHOD(Yard, "A character jumps as high as it says, and not from the air") {
  float highest = 0;
  for (int count = 0; count < 90; ++count) {
    key("Space", count == 0 || count == 15);
    tick();
    highest = std::max(highest, feet().z);
  }
  CHECK(near(highest, 1.2, 0.05));
  CHECK(near(feet().z, 0, 0.05));
}

TEST_CASE_METHOD(Yard, "A character rides a moving floor, and comes back after a fall") {
  for (int count = 1; count <= 60; ++count) {
    change(ground, {{"position", Vec3(0.05F * static_cast<float>(count), 0, -0.5F)}});
    tick();
  }
  CHECK(near(feet().x, 3, 0.11));
  script(player, "function handle(event) print(event.name) end");
  ground.detach();
  tick(200);
  CHECK(printed == Lines{"fell"});
}

TEST_CASE_METHOD(Yard, "A character sets off triggers, and passes through them") {
  script(box("gate", {0, 3, 1}, {{"trigger", true}, {"mass", 0.0F}}),
         "function handle(event) if event.name == 'contact' then print(event.other.name) end end");
  key("KeyW");
  tick(90);
  CHECK(printed == Lines{"player"});
  CHECK(feet().y > 5);
}

TEST_CASE_METHOD(Yard, "In third person the camera stays in front of a wall behind") {
  change(character, {{"view", std::string("thirdPerson")}});
  tick(2);
  CHECK(near(positionOf(eyes).y, -5, 0.1));
  block({0, -2.5F, 5}, {10, 1, 10});
  tick(2);
  CHECK(positionOf(eyes).y > -2);
}

TEST_CASE_METHOD(Yard,
                 "A stick holds keys for scripts that read those, and actions stand for keys") {
  script(root,
         "function update() print(input.down('KeyD'), input.pressed('jump'), input.move().x) end");
  stick({1, 0});
  key("Space");
  tick();
  stick({0, 0});
  tick(2);
  CHECK(printed.front() == "true true 1.0");
  CHECK(printed.back() == "false false 0.0");
}

}  // namespace
}  // namespace hangar
