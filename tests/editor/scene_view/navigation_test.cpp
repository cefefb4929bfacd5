#include <catch2/generators/catch_generators.hpp>

#include "editor/scene_view/view_fixture.hpp"

namespace hangar {
namespace {

constexpr Vec2 kMiddle{400, 300};

TEST_CASE_METHOD(ViewFixture, "Alt and the left button orbit the focus, and stop at the poles") {
  const EditorCamera before = camera();
  held = kAlt;
  drag(kMiddle, kMiddle + Vec2(100, 0));
  CHECK(camera().viewpoint.eye.x < before.viewpoint.eye.x - 1);
  CHECK(near(camera().viewpoint.eye.z, before.viewpoint.eye.z));
  CHECK(near(camera().focus(), Vec3(0)));

  drag(kMiddle, kMiddle + Vec2(0, 2000));
  CHECK(near(camera().viewpoint.forward(), -kUp));
  drag(kMiddle, kMiddle + Vec2(50, -100));
  CHECK(near(camera().viewpoint.right().z, 0));
  CHECK(camera().viewpoint.up().z > 0.1F);
}

TEST_CASE_METHOD(ViewFixture, "Panning keeps what was grabbed under the pointer") {
  box({3, -4, 2});
  const Vec3 spot(3, -4, 2.5F);
  const Vec2 goal = pixelOf(spot) + Vec2(-70, 40);
  SECTION("with the middle button") { drag(pixelOf(spot), goal, Button::Middle); }
  SECTION("with the View tool") {
    tap("Q");
    drag(pixelOf(spot), goal);
  }
  SECTION("with Shift and Alt") {
    held = {.shift = true, .alt = true};
    drag(pixelOf(spot), goal);
  }
  CHECK(near(pixelOf(spot), goal, 0.05F));
}

TEST_CASE_METHOD(ViewFixture, "Zooming goes towards the pointer, in steps of any size") {
  if (GENERATE(false, true)) tap("5");
  const EditorCamera start = camera();
  const Vec3 spot(3, 2, 0);
  moveTo(pixelOf(spot));
  scroll({0, 2});
  CHECK(near(pixelOf(spot), mouse, 0.05F));
  CHECK(editor.view().projector().pixelWidthAt(spot) <
        0.8F * Projector(start.viewpoint, {800, 600}).pixelWidthAt(spot));

  const EditorCamera byWheel = std::exchange(camera(), start);
  for (int i = 0; i < 50; ++i) scroll({0, 0.04F});
  CHECK(near(camera().viewpoint.eye, byWheel.viewpoint.eye, 5e-3F));
}

TEST_CASE_METHOD(ViewFixture,
                 "A trackpad pinches to zoom, and scrolls sideways or with Shift to pan") {
  moveTo(kMiddle);
  const float distance = camera().focusDistance;
  scroll({0, std::log(2.0F)}, true);
  CHECK(near(camera().focusDistance, distance / 2));
  scroll({0.5F, 0});
  held = kShift;
  scroll({0, 0.25F});
  CHECK(near(pixelOf(Vec3(0)), kMiddle + Vec2(50, 25), 0.05F));
}

TEST_CASE_METHOD(ViewFixture, "Zooming has ends, and does not stall short of a surface") {
  moveTo(kMiddle);
  for (const float way : {-10.0F, 10.0F}) {
    for (int i = 0; i < 100; ++i) scroll({0, way});
    CHECK(camera().usable());
  }
  look({0, -1, 0}, Vec3(0));
  box({0, 50, 0});
  for (int i = 0; i < 60; ++i) scroll({0, 1});
  CHECK(camera().viewpoint.eye.y > 40);
  CHECK(camera().viewpoint.eye.y < 49.5F);
}

TEST_CASE_METHOD(ViewFixture, "The right button looks around, and flies by the position of keys") {
  look({0, -10, 0}, Vec3(0));
  press(kMiddle, Button::Right);
  CHECK_FALSE(view.feedback().locksPointer);
  moveBy({100, 0});
  CHECK(view.feedback().locksPointer);
  CHECK(camera().viewpoint.eye == Vec3(0, -10, 0));
  CHECK(camera().viewpoint.forward().x > 0.2F);

  const auto flown = [&] {
    const Vec3 from = camera().viewpoint.eye;
    frame(0.1F);
    return camera().viewpoint.eye - from;
  };
  key("Z", true, "KeyW");  // As on a French keyboard.
  const Vec3 step = flown();
  CHECK(near(glm::normalize(step), camera().viewpoint.forward()));
  CHECK(view.wantsFrame());

  SECTION("faster with Shift") {
    hold(kShift);
    CHECK(near(flown(), step * 4.0F));
  }
  SECTION("at a speed that the wheel sets") {
    scroll({0, 1});
    CHECK(near(flown(), step * 1.25F));
    CHECK(view.feedback().readout.starts_with("Speed"));
  }
  SECTION("without changing the tool") {
    key("Z", false, "KeyW");
    key("E", true, "KeyE");
    CHECK(near(glm::normalize(flown()), kUp));
    CHECK(view.settings.tool == Tool::Move);
  }
  SECTION("until the button is released, even outside") {
    send(PointerEvent::Action::Release, Button::Right, {-50, -50}, false);
    CHECK(flown() == Vec3(0));
    CHECK_FALSE(view.wantsFrame());
  }
  SECTION("and nothing sticks after a blur") {
    view.blur();
    CHECK_FALSE(view.feedback().locksPointer);
    const EditorCamera still = camera();
    moveBy({100, 0});
    press(kMiddle, Button::Right);
    frame(0.1F);
    CHECK(camera() == still);
  }
}

TEST_CASE_METHOD(ViewFixture, "F frames the selection, between the near and far planes") {
  const float size = GENERATE(0.1F, 2000.0F);
  box({-size * 9, 0, 0});
  const NodeId crate = selectedBox({Vec3(size, 0, 0), kNoRotation, Vec3(size)});
  if (GENERATE(false, true)) tap("5");
  tap("F");
  frame(1);

  Box seen;
  for (int i = 0; i < 8; ++i) {
    const Vec3 corner = boundsOf(spatial(crate)).corner(i);
    seen.include(Vec3(pixelOf(corner), 0));
    CHECK(editor.view().projector().depthOf(corner) < camera().viewpoint.lens.farClip);
  }
  CHECK(seen.min.y > 0);
  CHECK(seen.max.y < 600);
  CHECK(seen.size().y > 280);
}

TEST_CASE_METHOD(ViewFixture, "With nothing selected F frames everything, or else the origin") {
  look({50, 50, 50}, {60, 60, 50});
  tap("F");
  frame(1);
  CHECK(near(camera().focus(), Vec3(0)));
  box({10, 0, 0});
  box({30, 0, 0});
  tap("F");
  frame(1);
  CHECK(near(camera().focus(), {20, 0, 0}));
}

TEST_CASE_METHOD(ViewFixture, "A glide gives way to anyone else who moves the camera") {
  selectedBox({{30, 0, 0}});
  tap("F");
  frame();
  REQUIRE(view.wantsFrame());
  look({1, 2, 3}, Vec3(0));
  frame(1);
  CHECK(camera().viewpoint.eye == Vec3(1, 2, 3));
  CHECK_FALSE(view.wantsFrame());
}

TEST_CASE_METHOD(ViewFixture,
                 "A knob of the orientation gizmo looks from its side, then opposite") {
  const auto clickTop = [&] {
    const auto& knobs = view.overlay().orientation.knobs;
    click(std::ranges::find(knobs, OrientationGizmo::Side{2, true}, &OrientationGizmo::Knob::side)
              ->pixel);
    frame(1);
  };
  clickTop();
  CHECK(near(camera().viewpoint.forward(), -kUp));
  CHECK(near(camera().viewpoint.up(), kForward));
  CHECK(near(camera().focus(), Vec3(0)));
  clickTop();
  CHECK(near(camera().viewpoint.forward(), kUp));
}

TEST_CASE_METHOD(ViewFixture, "Changing the projection keeps the size of what is in focus") {
  const Vec3 spot = camera().viewpoint.right() * 2.0F;
  const Vec2 before = pixelOf(spot);
  for (const bool orthographic : {true, false}) {
    tap("5");
    CHECK(camera().viewpoint.lens.orthographic() == orthographic);
    CHECK(near(pixelOf(spot), before, 0.01F));
  }
}

}  // namespace
}  // namespace hangar
