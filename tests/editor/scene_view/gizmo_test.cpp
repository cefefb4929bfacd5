#include <catch2/generators/catch_generators.hpp>

#include "editor/scene_view/view_fixture.hpp"

namespace hangar {
namespace {

Transform awkwardParent() {
  return GENERATE(Transform{{1, 0, 0}, turnAbout({1, 2, 3}, 50), Vec3(1)},
                  Transform{{0, 1, 0}, turnAbout(kUp, 30), {3, 1, 0.5F}},
                  Transform{{0, 0, 1}, turnAbout(kUp, 20), {-1, 1, 1}},
                  Transform{{1, 1, 0}, turnAbout({1, 1, 0}, 40), {2, -0.5F, 1}});
}

/// The point of the plane through `pivot` that the pointer is over.
Vec3 underPointer(const ViewFixture& user, Vec3 pivot, Vec3 normal) {
  const Ray ray = user.editor.view().projector().rayThrough(user.mouse);
  return ray.at(ray.hitPlane(pivot, normal).value());
}

/// Takes the point of the Z ring that is held round by `degrees`.
void circle(ViewFixture& user, Vec3 pivot, int degrees) {
  const Vec3 spoke = underPointer(user, pivot, kUp) - pivot;
  for (int step = 1; step <= 10; ++step) {
    user.moveTo(user.pixelOf(pivot + turnAbout(kUp, degrees * step / 10.0F) * spoke));
  }
}

TEST_CASE_METHOD(ViewFixture, "Q, W, E, R and T choose the tools, each with its handles") {
  selectedBox();
  const auto shown = [&](const std::string& key) {
    tap(key);
    std::string names;
    for (const char* name : {"move-x", "plane-z", "surface", "rotate-z", "rotate-view", "scale-x",
                             "scale-line-x", "scale-uniform"}) {
      if (handle(name) != nullptr) names += text("{} ", name);
    }
    return names;
  };
  CHECK(shown("Q").empty());
  CHECK(shown("W") == "move-x plane-z surface ");
  CHECK(shown("E") == "rotate-z rotate-view ");
  CHECK(shown("R") == "scale-x scale-line-x scale-uniform ");
  CHECK(shown("T") == "move-x plane-z rotate-z scale-x scale-uniform ");
  hold(kShift);
  CHECK(handle("surface") != nullptr);
}

TEST_CASE_METHOD(ViewFixture, "The gizmo keeps its size on the screen") {
  selectedBox();
  const auto arrowLength = [&](float distance) {
    look({0, -distance, 0}, Vec3(0));
    return glm::distance(gripOf("move-x"), pixelOf(Vec3(0)));
  };
  const float close = arrowLength(0.5F);
  CHECK(near(arrowLength(2000), close, 0.01));
  editor.view().place = {.size = {1600, 1200}, .pixelRatio = 2};
  CHECK(near(arrowLength(10), 2 * close, 0.01));
}

TEST_CASE_METHOD(ViewFixture, "The primary node gives the pivot and the local axes") {
  const NodeId first = box({2, 0, 0});
  const NodeId parent = make("Group", {{0, 0, 0}, turnAbout(kUp, 30), {1, 3, 1}});
  const NodeId last = make("Primitive", {{0, 0, 2}, turnAbout(kUp, 15)}, parent);
  select({first, last});
  CHECK(near(gizmo().state.pivot, {0, 0, 2}));
  CHECK(gizmo().state.axes == kNoRotation);

  tap("Z");
  tap("X");
  CHECK(near(gizmo().state.pivot, {1, 0, 1}));
  CHECK(near(gizmo().state.axes, turnAbout(kUp, 45)));

  set(last, "locked", true);
  CHECK(near(gizmo().state.pivot, {2, 0, 0}));
}

TEST_CASE_METHOD(ViewFixture, "What cannot be moved has no gizmo") {
  const NodeId parent = make(GENERATE("Group", "WindowCoordinates"));
  selectedBox({}, parent);
  if (spatial(parent).type().name == "Group") {
    REQUIRE(handle("move-x") != nullptr);
    SECTION("below a lock") { set(parent, "locked", true); }
    SECTION("in a parent squashed flat") { set(parent, "scale", Vec3(1, 1, 0)); }
    SECTION("behind the camera") { look({0, -5, 0}, {0, -10, 0}); }
  }
  frame();
  CHECK_FALSE(view.overlay().gizmo);
}

TEST_CASE_METHOD(ViewFixture, "A drag of any handle is one step, and can be taken back") {
  const NodeId other = box({-3, 0, 0});
  const Transform start{{0.3F, 0.1F, 0.7F}, turnAbout({1, 2, 3}, 10)};
  const NodeId crate = selectedBox(start);
  tap("T");
  const std::string before = saved();
  const std::size_t stepsBefore = steps();

  grab(GENERATE("move-x", "rotate-z", "scale-z"));
  moveBy({30, -10});
  moveBy({30, -10});
  REQUIRE(saved() != before);
  CHECK_FALSE(view.feedback().readout.empty());

  SECTION("by one undo") {
    release();
    CHECK(steps() == stepsBefore + 1);
    editor.history().undo();
  }
  SECTION("by Escape") { tap("Escape"); }
  SECTION("by the key of another tool") {
    tap("W");
    CHECK(view.settings.tool == Tool::Move);
  }
  SECTION("by a change of selection, which stays") {
    select({other});
    frame();
    CHECK(selected() == std::vector{other});
  }
  SECTION("by losing the focus") { view.blur(); }
  SECTION("by a change of the picture's size") { editor.view().place.size = {400, 300}; }
  SECTION("by a frame that does not show the view") {
    engine.requestRender();
    host.runFrames(engine);
  }
  SECTION("by Play") {
    REQUIRE(engine.game().play());
    CHECK(local(crate) == start);
    engine.game().stop();
  }
  moveBy({30, 0});
  CHECK_FALSE(view.inGesture());
  release();
  CHECK(saved() == before);
  CHECK(steps() == stepsBefore);
}

TEST_CASE_METHOD(ViewFixture, "A click on a handle changes nothing, even with snapping") {
  selectedBox({{0.3F, 0.1F, 0.7F}});
  const std::string before = saved();
  grab("plane-z");
  hold(kControl);
  release();
  CHECK(saved() == before);
}

TEST_CASE_METHOD(ViewFixture, "A node that is removed in mid-drag ends the drag") {
  const NodeId crate = selectedBox();
  grab("move-x");
  moveBy({40, 0});
  call("scene.remove", crate);
  moveBy({40, 0});
  release();
  editor.history().undo();
  CHECK(position(crate) == Vec3(0));
}

TEST_CASE_METHOD(ViewFixture, "Moving follows the mouse under any parent") {
  const NodeId crate =
      selectedBox({{0.2F, 0.3F, 0}, turnAbout(kUp, 25)}, make("Group", awkwardParent()));
  if (GENERATE(false, true)) tap("5");
  const Vec3 start = position(crate);
  const Transform before = local(crate);

  SECTION("along an axis") {
    grab("move-x");
    const Vec3 spot = underPointer(*this, start, kUp);
    moveTo(pixelOf(spot + Vec3(2, 0, 0)));
    CHECK(near(position(crate), start + Vec3(2, 0, 0), 2e-3F));
    CHECK(view.feedback().readout == "X +2.00");
  }
  SECTION("in a plane") {
    grab("plane-z");
    moveTo(pixelOf(underPointer(*this, start, kUp) + Vec3(-1, 2, 0)));
    CHECK(near(position(crate), start + Vec3(-1, 2, 0), 2e-3F));
  }
  CHECK(local(crate).rotation == before.rotation);
  CHECK(local(crate).scale == before.scale);
}

TEST_CASE_METHOD(ViewFixture,
                 "The point of a ring that is held follows the mouse under any parent") {
  const NodeId crate =
      selectedBox({{0.2F, 0.3F, 0}, turnAbout({1, 0, 1}, 25)}, make("Group", awkwardParent()));
  const Vec3 pivot = position(crate);
  tap("E");
  grab("rotate-z");
  const Vec3 spoke = glm::normalize(underPointer(*this, pivot, kUp) - pivot);
  const Vec3 onCrate = transformVector(glm::inverse(spatial(crate).world()), spoke);
  circle(*this, pivot, 70);

  const Vec3 now = glm::normalize(transformVector(spatial(crate).world(), onCrate));
  CHECK(near(now, turnAbout(kUp, 70) * spoke, 1e-3F));
  CHECK(position(crate) == pivot);
  CHECK(local(crate).scale == Vec3(1));
}

TEST_CASE_METHOD(ViewFixture, "A ring counts whole turns") {
  const NodeId crate = selectedBox();
  tap("E");
  grab("rotate-z");
  circle(*this, Vec3(0), -450);
  CHECK(view.feedback().readout == "Z -450.0°");
  CHECK(near(gizmo().state.sweep->angle, glm::radians(-450.0F), 1e-3));
  CHECK(near(local(crate).rotation, turnAbout(kUp, -90), 1e-3F));
}

TEST_CASE_METHOD(ViewFixture, "A ring seen edge-on rolls with the mouse") {
  const NodeId crate = selectedBox();
  look({0, -10, 0}, Vec3(0));
  tap("E");
  const float radius = gizmo().projection.size * ringRadius(Tool::Rotate, 2);
  drag(pixelOf(Vec3(0)) + Vec2(25, 0), pixelOf(Vec3(0)) + Vec2(25 + radius / 2, 3));
  // Its near side goes to the right.
  CHECK(near(local(crate).rotation, glm::angleAxis(0.5F, kUp), 1e-3F));
}

TEST_CASE_METHOD(ViewFixture, "A local cap stretches what lies along it, under any parent") {
  const NodeId crate =
      selectedBox({Vec3(0), turnAbout(kUp, 35), {1, 2, 3}}, make("Group", awkwardParent()));
  const Transform before = local(crate);
  tap("R");
  tap("X");
  look(position(crate) + gizmo().state.axes * Vec3(2, -9, 5), position(crate));
  dragBy("scale-x", gripOf("scale-x") - pixelOf(position(crate)));
  CHECK(near(local(crate).scale, {2, 2, 3}));
  CHECK(local(crate).rotation == before.rotation);
}

TEST_CASE_METHOD(ViewFixture, "Below a mirror the local axes are those that are seen") {
  const NodeId crate =
      selectedBox({Vec3(0), turnAbout(kUp, 30)}, make("Group", {.scale = {-1, 1, 1}}));
  tap("X");
  CHECK(near(gizmo().state.axis(1), Vec3(spatial(crate).world()[1])));
}

TEST_CASE_METHOD(ViewFixture, "A group turns and scales about the gizmo") {
  const NodeId left = box({-2, 0, 0});
  const NodeId right = make("Primitive", {{2, 0, 0}, turnAbout(kUp, GENERATE(90.0F, 45.0F))});
  select({left, right});
  tap("Z");

  SECTION("turning") {
    tap("E");
    grab("rotate-z");
    circle(*this, Vec3(0), 90);
    CHECK(near(position(left), {0, -2, 0}, 1e-3F));
    CHECK(near(position(right), {0, 2, 0}, 1e-3F));
  }
  SECTION("scaling evenly") {
    tap("R");
    dragBy("scale-uniform", {gizmo().projection.size, 0});
    CHECK(near(position(left), {-4, 0, 0}));
    CHECK(near(local(right).scale, Vec3(2)));
  }
  SECTION("scaling one way: positions are exact, and shear takes the nearest fit") {
    const Quat rotation = local(right).rotation;
    tap("R");
    dragBy("scale-x", gripOf("scale-x") - pixelOf(Vec3(0)));
    CHECK(near(position(right), {4, 0, 0}));
    CHECK(near(local(left).scale, {2, 1, 1}));
    CHECK(near(local(right).rotation, rotation));
    const bool square = near(rotation, turnAbout(kUp, 90));
    CHECK(near(local(right).scale, square ? Vec3(1, 2, 1) : Vec3(1.5F, 1.5F, 1)));
  }
}

TEST_CASE_METHOD(ViewFixture, "Scaling past the pivot neither mirrors nor flattens") {
  const NodeId crate = selectedBox();
  tap("R");
  if (GENERATE(false, true)) tap("Y");
  dragBy("scale-z", {0, 500});
  CHECK(local(crate).scale.z > 0);
  CHECK(local(crate).scale.z < 0.11F);
}

TEST_CASE_METHOD(ViewFixture,
                 "A child selected with its parent moves once, and a locked node not") {
  const NodeId parent = box();
  const NodeId child = make("Primitive", {{0, 2, 0}}, parent);
  const NodeId locked = box({-3, 0, 0});
  set(locked, "locked", true);
  select({locked, parent, child});
  dragBy("move-z", {0, -50});
  CHECK(position(parent).z > 0.5F);
  CHECK(local(child).position == Vec3(0, 2, 0));
  CHECK(position(locked) == Vec3(-3, 0, 0));
}

TEST_CASE_METHOD(ViewFixture, "A handle seen end-on or edge-on is not offered") {
  selectedBox();
  look({0.2F, -10, 0.2F}, Vec3(0));
  CHECK(handle("move-y") == nullptr);
  CHECK(handle("plane-z") == nullptr);
  CHECK(handle("plane-y") != nullptr);
  tap("R");
  CHECK(handle("scale-y") == nullptr);
}

TEST_CASE_METHOD(ViewFixture, "No place of the pointer throws a node away or behind the camera") {
  const NodeId crate = selectedBox();
  look({0.5F, -10, 3}, Vec3(0));
  grab(GENERATE("move-y", "plane-z", "surface"));
  for (int y = -300; y <= 900; y += 7) {
    moveTo({400 + (y - 300) * -0.17F, y});
    CHECK(glm::length(position(crate)) < 250);
    CHECK(editor.view().projector().depthOf(position(crate)) > 0);
  }
}

TEST_CASE_METHOD(ViewFixture, "Snapping works for all three tools, and Ctrl inverts it") {
  const NodeId crate = selectedBox({{0.3F, 0.13F, 0}});
  const bool byToggle = GENERATE(false, true);
  if (byToggle) tap("Y");
  held.control = !byToggle;
  view.settings.steps = {.move = 0.1F, .rotateDegrees = 30, .scale = 0.25F};

  SECTION("global moves land on the grid") {
    grab("move-x");
    moveTo(pixelOf(underPointer(*this, position(crate), kUp) + Vec3(0.42F, 0, 0)));
    CHECK(position(crate) == Vec3(0.7F, 0.13F, 0));
    hold({.control = byToggle});
    CHECK(near(position(crate).x, 0.72, 1e-3));
  }
  SECTION("local moves go in whole steps") {
    view.settings.local = true;
    grab("move-y");
    moveTo(pixelOf(underPointer(*this, position(crate), kUp) + Vec3(0, 0.42F, 0)));
    CHECK(near(position(crate), {0.3F, 0.53F, 0}));
  }
  SECTION("but not with a step of 0") {
    view.settings.steps.move = 0;
    grab("move-x");
    moveTo(pixelOf(underPointer(*this, position(crate), kUp) + Vec3(0.42F, 0, 0)));
    CHECK(near(position(crate).x, 0.72, 1e-3));
  }
  SECTION("angles") {
    view.settings.tool = Tool::Rotate;
    grab("rotate-z");
    circle(*this, position(crate), 50);
    CHECK(near(local(crate).rotation, turnAbout(kUp, 60)));
  }
  SECTION("factors") {
    view.settings.tool = Tool::Scale;
    dragBy("scale-x", (gripOf("scale-x") - pixelOf(position(crate))) * 0.6F);
    CHECK(local(crate).scale == Vec3(1.5F, 1, 1));
  }
}

TEST_CASE_METHOD(ViewFixture, "The dot in the middle drags along surfaces") {
  make("Primitive", {{-3, 0, 1}, kNoRotation, Vec3(2)});
  const NodeId crate = selectedBox({{1, 0, 0.5F}});
  grab("surface");
  const Vec2 fromFoot = mouse - pixelOf({1, 0, 0});
  const auto footTo = [&](Vec3 point) {
    moveTo(pixelOf(point) + fromFoot);
    return position(crate);
  };
  CHECK(near(footTo({1.1F, 0, 0}), {1.1F, 0, 0.5F}, 1e-3F));  // Not on top of itself.
  CHECK(near(footTo({-3, 0, 2}), {-3, 0, 2.5F}, 1e-3F));
  CHECK(near(footTo({-3, -1, 1}), {-3, -1.5F, 1}, 1e-3F));  // Against the wall.
  hold(kControl);
  CHECK(near(footTo({2.1F, -0.9F, 0}), {2, -1, 0.5F}));
}

TEST_CASE_METHOD(ViewFixture, "The dot does not follow ground that is seen edge-on") {
  const NodeId crate = selectedBox();
  look({0, -9, GENERATE(0.0F, 0.01F)}, Vec3(0));
  dragBy("surface", {5, 5});
  CHECK(near(position(crate), Vec3(0), 0.5F));
}

TEST_CASE_METHOD(ViewFixture, "Dropping rests each node on what is below it, in one step") {
  make("Primitive", {{0, 0, 1}, kNoRotation, Vec3(2)});
  const NodeId upper = box({1.2F, 0, 9});
  const NodeId lower = box({1.2F, 0, 5});  // Only its edge is over the table.
  const NodeId sunk = box({5, 0, 0.1F});
  select({upper, lower, sunk});
  const std::size_t before = steps();
  tap("B");
  CHECK(near(position(lower), {1.2F, 0, 2.5F}));
  CHECK(near(position(upper), {1.2F, 0, 3.5F}));
  CHECK(near(position(sunk), {5, 0, 0.5F}));
  tap("B");
  CHECK(steps() == before + 1);
}

}  // namespace
}  // namespace hangar
