#include "editor/scene_view/view_fixture.hpp"
#include "editor/tools/arranging.hpp"
#include "engine/registry.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

TEST_CASE_METHOD(ViewFixture, "Nodes line up with the one selected last") {
  const NodeId wide = make("Primitive", {{5, 1, 0}, kNoRotation, {4, 1, 1}});
  const NodeId inGroup =
      make("Primitive", {{1, 2, 3}}, make("Group", {Vec3(1), turnAbout(kUp, 90), Vec3(2)}));
  const NodeId goal = box({-2, 7, 0});
  const Vec3 before = position(inGroup);
  select({wide, inGroup, goal});
  editor.run("align.x.low");
  CHECK(near(position(wide), Vec3(-0.5F, 1, 0)));
  CHECK(near(position(inGroup), Vec3(-1.5F, before.y, before.z)));
  CHECK(position(goal) == Vec3(-2, 7, 0));
  CHECK(editor.history().steps().back().name == "Align 3 nodes");
}

TEST_CASE_METHOD(ViewFixture, "Distributing makes the gaps equal") {
  const NodeId last = box({10, 0, 0});
  const NodeId wide = make("Primitive", {{1, 3, 0}, kNoRotation, {2, 1, 1}});
  const NodeId first = box();
  const NodeId third = box({2, 0, 0});
  select({last, wide, first, third});
  editor.run("distribute.x");
  CHECK(near(position(wide), Vec3(3.5F, 3, 0)));
  CHECK(near(position(third), Vec3(7, 0, 0)));
  CHECK(position(first).x == 0);
  CHECK(position(last).x == 10);
}

TEST_CASE_METHOD(ViewFixture, "Duplicate Again repeats the move and the turn, a step each time") {
  selectedBox({{3, 0, 0}});
  CHECK_FALSE(canDuplicateAgain(editor.document()));
  editor.run("edit.duplicate");
  set(selected()[0], "position", Vec3(0, 3, 1));
  set(selected()[0], "rotation", turnAbout(kUp, 90));
  const std::size_t before = steps();
  editor.run("edit.repeat");
  CHECK(near(position(selected()[0]), Vec3(-3, 0, 2)));
  editor.run("edit.repeat");
  CHECK(near(position(selected()[0]), Vec3(0, -3, 3)));
  CHECK(steps() == before + 2);

  editor.history().undo();
  editor.run("edit.repeat");
  CHECK(near(position(selected()[0]), Vec3(0, -3, 3)));
}

TEST_CASE_METHOD(ViewFixture, "Ungroup keeps order, shape and what is hidden") {
  add("before");
  const NodeId group = make("Group", {Vec3(1), turnAbout(kUp, 30), {6, 0.3F, 2}});
  const NodeId a = add("a", group, {{"rotation", {0, 0, 0.3826834, 0.9238795}}});
  const NodeId b = add("b", group);
  add("after");
  set(group, "visible", false);
  const Mat4 world = spatial(a).world();
  const std::string before = saved();
  select({group});

  SECTION("and is one step") {
    editor.run("edit.ungroup");
    CHECK(outline() == "before a b after");
    CHECK(selected() == std::vector{a, b});
    CHECK(haveSameAxes(spatial(a).world(), world));
    CHECK_FALSE(spatial(b).shown());
    editor.history().undo();
    CHECK(saved() == before);
  }
  SECTION("unless a behaviour would lose its owner") {
    call("scene.add", "Spin", Json::object(), group);
    CHECK_FALSE(ungroupSelection(editor.document()));
  }
}

TEST_CASE_METHOD(ViewFixture, "The Vertex tool puts a corner on a corner") {
  box({3, 1, 0.25F});
  const NodeId moved = selectedBox();
  tap("V");
  const std::size_t before = steps();
  drag(pixelOf({0.4F, -0.4F, 0.5F}), pixelOf({2.6F, 0.6F, 0.75F}));
  CHECK(position(moved) == Vec3(2, 1, 0.25F));
  CHECK(steps() == before + 1);
}

TEST_CASE_METHOD(ViewFixture, "The ruler measures between surfaces, or corners with Ctrl") {
  box();
  tap("M");
  drag(pixelOf({0.4F, -0.4F, 0.5F}), pixelOf({3, 0, 0}));
  CHECK(near(view.feedback().measure->from, Vec3(0.4F, -0.4F, 0.5F), 1e-3F));
  CHECK(near(view.feedback().measure->to, Vec3(3, 0, 0), 1e-3F));
  hold(kControl);
  drag(pixelOf({0.4F, -0.4F, 0.5F}), pixelOf({-0.4F, 0.4F, 0.5F}));
  CHECK(view.feedback().measure->to - view.feedback().measure->from == Vec3(-1, 1, 0));
  CHECK(selected().empty());
}

TEST_CASE_METHOD(ViewFixture, "A camera takes the view's place, whatever its parent") {
  const NodeId id = make("Camera", {}, make("Group", {Vec3(4), turnAbout(Vec3(1), 50), Vec3(3)}));
  select({id});
  editor.run("tool.cameraToView");
  CHECK(near(position(id), camera().viewpoint.eye, 1e-4F));
  CHECK(near(spatial(id).worldRotation() * kForward, camera().viewpoint.forward()));
}

TEST_CASE_METHOD(ViewFixture, "New nodes land in sight, apart, and in the selected group") {
  const NodeId group = make("Group", {{50, 0, 0}, turnAbout(kUp, 30)});
  select({group});
  std::vector<Vec3> places;
  for (int count = 0; count < 8; ++count) {
    editor.run("add.box");
    const Vec3 place = position(selected()[0]);
    CHECK(spatial(selected()[0]).parent()->id() == group);
    CHECK(std::abs(place.z - 0.5F) < 1e-4F);
    CHECK(PixelRect{.size = {800, 600}}.contains(pixelOf(place)));
    for (const Vec3 other : places) CHECK(glm::distance(place, other) > 1.4F);
    places.push_back(place);
  }
}

TEST_CASE_METHOD(ViewFixture, "A new node does not land behind what stands in the middle") {
  make("Primitive", {{0, 0, 2}, kNoRotation, {1.5F, 1, 4}});
  look({0, -9, 5}, {0, 0, 1});
  editor.run("add.box");
  const NodeId added = selected()[0];
  for (const float across : {-0.45F, 0.45F}) {
    const Vec2 pixel = pixelOf(position(added) + across * kRight);
    CHECK(raycast(editor.scene(), editor.view().projector().rayThrough(pixel))->node == added);
  }
}

TEST_CASE_METHOD(ViewFixture, "The view orbits without Alt, and flies faster without Shift") {
  const EditorCamera before = camera();
  SECTION("Ctrl and the right button") {
    hold(kControl);
    drag({100, 300}, {160, 300}, Button::Right);
  }
  SECTION("a drag of the axes") { drag(view.overlay().orientation.centre, {600, 60}); }
  CHECK(glm::distance(camera().viewpoint.eye, before.viewpoint.eye) > 1);
  CHECK(near(camera().focus(), before.focus(), 1e-3F));

  hold({});
  press({100, 300}, Button::Right);
  key("W", true, "KeyW");
  const auto flown = [&] {
    const Vec3 eye = camera().viewpoint.eye;
    frame();
    return glm::distance(camera().viewpoint.eye, eye);
  };
  const float slow = flown();
  key("Space", true, "Space");
  CHECK(flown() > 3.9F * slow);
}

TEST_CASE_METHOD(ViewFixture, "A right click selects and asks for a menu, unless the view flew") {
  const NodeId crate = box();
  int menus = 0;
  Receiver receiver;
  view.menuAsked.connect(receiver, [&](Vec2) { ++menus; });
  press(pixelOf(Vec3(0)), Button::Right);
  release(Button::Right);
  CHECK(selected() == std::vector{crate});
  press(pixelOf(Vec3(0)), Button::Right);
  key("W", true, "KeyW");
  frame();
  release(Button::Right);
  CHECK(menus == 1);
}

TEST_CASE_METHOD(ViewFixture,
                 "An orthographic view sees past what is behind its eye, and slices nothing off") {
  const NodeId ahead = box({0, -3, 0});
  make("Primitive", {{0, -20, 0}, kNoRotation, Vec3(10)});
  look({0, -6, 0}, Vec3(0));
  tap("5");
  moveTo({400, 300});
  scroll({0, 15});
  frame();
  click({400, 300});
  CHECK(selected() == std::vector{ahead});
}

TEST_CASE_METHOD(ViewFixture, "Each view has its own view mode and projection") {
  editor.run("view.split2");
  editor.activate(editor.views()[1]);
  editor.run("view.mode.wireframe");
  CHECK(editor.views()[1].mode == ViewMode::Wireframe);
  CHECK(editor.views()[1].camera().viewpoint.lens.orthographic());
  CHECK(editor.views()[0].mode == ViewMode::Lit);
  CHECK_FALSE(editor.views()[0].camera().viewpoint.lens.orthographic());
}

TEST_CASE("Every property that the inspector shows has help") {
  for (const NodeType* type : sceneNodeTypes().types()) {
    for (const Property& property : type->properties) {
      INFO(type->name << "." << property.name);
      CHECK((property.hints.hidden || property.name == "name" || !property.hints.help.empty()));
    }
  }
}

}  // namespace
}  // namespace hangar
