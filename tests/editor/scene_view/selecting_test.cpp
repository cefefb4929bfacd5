#include <catch2/generators/catch_generators.hpp>

#include "editor/scene_view/hit_tester.hpp"
#include "editor/scene_view/view_fixture.hpp"

namespace hangar {
namespace {

using Ids = std::vector<NodeId>;
using Kind = GizmoPart::Kind;

constexpr Vec2 kSky{100, 20};

TEST_CASE_METHOD(ViewFixture, "Clicks select, add, toggle and clear") {
  const NodeId left = box({-3, 0, 0});
  const NodeId right = box({3, 0, 0});
  click(pixelOf(position(left)));
  CHECK(selected() == Ids{left});

  held = kShift;
  click(pixelOf(position(right)));
  click(kSky);
  CHECK(selected() == Ids{left, right});
  click(pixelOf(position(left)));
  CHECK(selected() == Ids{right, left});

  held = kControl;
  click(pixelOf(position(right)));
  CHECK(selected() == Ids{left});

  held = {};
  click(kSky);
  CHECK(selected().empty());
}

TEST_CASE_METHOD(ViewFixture, "A pick draws one pixel, without the locked nodes") {
  box();
  const NodeId glass = box(camera().viewpoint.eye / 2.0F);
  const auto instancesPicked = [&] {
    select({});
    host.recorder.clearLog();
    click(pixelOf(Vec3(0)));
    REQUIRE(host.recorder.passes.size() == 1);
    CHECK(host.recorder.passes[0].size == Size(1));
    return host.recorder.draws().at(0).draw.instanceCount;
  };
  CHECK(instancesPicked() == 2);
  set(glass, "locked", true);
  CHECK(instancesPicked() == 1);
}

TEST_CASE_METHOD(ViewFixture, "A press selects nothing unless it is free to") {
  const Vec2 pixel = pixelOf(position(box()));
  SECTION("under a menu or the tool strip") {
    send(PointerEvent::Action::Press, Button::Left, pixel, false);
    release();
  }
  SECTION("with the View tool") {
    tap("Q");
    click(pixel);
  }
  SECTION("while looking around") {
    press(pixel, Button::Right);
    click(pixel);
    CHECK(view.inGesture());
  }
  CHECK(selected().empty());
}

TEST_CASE_METHOD(ViewFixture, "A box takes meshes and icons, but not the floor or locked nodes") {
  make("Primitive", {{0, 0, -1}, kNoRotation, {12, 12, 0.1F}});
  const NodeId inside = box();
  const NodeId outside = box({4, 2, 0});
  const NodeId lamp = make("Light", {{0, 0, 1.5F}});
  set(box({-1, 0, 0}), "locked", true);
  set(box({0, 1, 0}), "visible", false);
  select({outside});

  const auto sweep = [&] {
    press(pixelOf(Vec3(0)) + Vec2(90, 70));
    moveTo(pixelOf(Vec3(0)) - Vec2(90, 120));
  };
  SECTION("in place of the selection") {
    sweep();
    CHECK(view.feedback().box->size == Size(180, 190));
    release();
    CHECK(selected() == Ids{inside, lamp});
  }
  SECTION("as well, with Shift") {
    held = kShift;
    sweep();
    release();
    CHECK(selected() == Ids{outside, inside, lamp});
  }
  SECTION("toggling, with Ctrl") {
    select({inside, outside});
    held = kControl;
    sweep();
    release();
    CHECK(selected() == Ids{outside, lamp});
  }
  SECTION("unless Escape brings the selection back") {
    sweep();
    tap("Escape");
    release();
    CHECK(selected() == Ids{outside});
  }
}

TEST_CASE_METHOD(ViewFixture, "A handle beats a knob, which beats an icon, which beats a mesh") {
  frame();
  const OrientationGizmo::Knob knob = view.overlay().orientation.knobs.back();
  const Ray ray = editor.view().projector().rayThrough(knob.pixel);
  const NodeId crate = box(ray.at(8));
  const NodeId lamp = make("Light", {ray.at(12)});
  moveTo(knob.pixel);
  select({crate});
  frame();
  CHECK(view.overlay().hovered == OverlayTarget(GizmoPart{Kind::MoveOnSurface}));
  select({});
  frame();
  CHECK(view.overlay().hovered == OverlayTarget(knob.side));

  look(camera().viewpoint.eye, position(crate));
  click(pixelOf(position(lamp)));
  CHECK(selected() == Ids{lamp});
  set(lamp, "locked", true);
  click(pixelOf(position(lamp)));
  CHECK(selected() == Ids{crate});
}

TEST_CASE("Among handles priority decides, then distance, then depth") {
  OverlayFrame frame;
  const GizmoProjection flat{Vec2(0), 1, kUp, glm::mat3x2(1)};
  frame.gizmo = {{}, flat, {}};
  const auto winner = [&](GizmoPart part, Vec3 place) {
    frame.gizmo->handles.insert(frame.gizmo->handles.begin(), {part, {place, place, place}});
    return hitTest(frame, {100, 0}) == OverlayTarget(part);
  };
  for (const Kind kind : {Kind::RotateRing, Kind::MovePlane, Kind::MoveAxis, Kind::ScaleLine,
                          Kind::ScaleCap, Kind::ScaleUniform}) {
    CHECK(winner({kind, 0}, {kind == Kind::RotateRing ? 100 : 101, 0, 0}));
  }
  CHECK(winner({Kind::ScaleUniform, 1}, {100, 0, -5}));
  CHECK(winner({Kind::ScaleUniform, 2}, {100, 0, 5}));
  CHECK_FALSE(winner({Kind::ScaleUniform, 3}, {104, 0, 9}));
  CHECK_FALSE(hitTest(frame, {130, 0}));
}

TEST_CASE_METHOD(ViewFixture, "A press finds the gizmo where it is now, not where it was drawn") {
  const NodeId crate = selectedBox();
  frame();
  set(crate, "position", Vec3(3, 0, 0));
  press(pixelOf({3, 0, 0}));
  CHECK(gizmo().state.dragged());
}

TEST_CASE_METHOD(ViewFixture, "The gizmo is drawn where a node has gone since the interface ran") {
  const NodeId crate = selectedBox();
  view.update(0);
  set(crate, "position", Vec3(3, 0, 0));
  host.runFrames(engine);
  CHECK(view.overlay().gizmo->state.pivot == Vec3(3, 0, 0));
}

TEST_CASE_METHOD(ViewFixture, "Each picture is drawn only when it changes") {
  const NodeId crate = box();
  const auto drawn = [&] {
    host.recorder.clearLog();
    frame();
    std::string targets;
    for (const gpu::RecordedPass& pass : host.recorder.passes) {
      if (pass.target.starts_with("scene view")) targets += pass.target + ";";
    }
    return targets;
  };
  CHECK(drawn() == "scene view;scene view overlay;");
  moveTo(kSky);
  CHECK(drawn().empty());

  select({crate});
  CHECK(drawn() == "scene view silhouette;scene view overlay;");
  CHECK(host.recorder.passes.front().size.x <= 128);
  moveTo(gripOf("move-x"));
  CHECK(drawn() == "scene view overlay;");

  const std::string all = "scene view;scene view silhouette;scene view overlay;";
  tap("G");
  CHECK(drawn() == all);
  CHECK_FALSE(std::ranges::contains(host.recorder.draws(), "grid", &gpu::RecordedDraw::label));
  host.recorder.loseContext();
  host.recorder.restoreContext();
  CHECK(drawn() == all);
}

TEST_CASE_METHOD(ViewFixture, "A selected camera or light shows its reach") {
  const NodeId id = make(GENERATE("Camera", "Light"));
  set(id, "locked", true);  // So that no gizmo adds to the count.
  const auto vertices = [&] {
    host.recorder.clearLog();
    frame();
    return host.recorder.draws().back().draw.count;
  };
  const std::uint32_t iconAlone = vertices();
  select({id});
  CHECK(vertices() > iconAlone + 100);
}

TEST_CASE_METHOD(ViewFixture, "A dragged asset lands on the surface under the pointer") {
  host.dropped.mountDemo(engine.library());
  const std::string ref = call("assets.list", "model").at(0).at("ref");
  make("Primitive", {{-3, 0, 1}, kNoRotation, Vec3(2)});
  const Vec3 spot = GENERATE(Vec3(-3, 0, 2), Vec3(2, 1, 0));

  view.hoverAsset(pixelOf(spot));
  frame();
  CHECK(near(view.overlay().landing->point, spot, 1e-3F));
  REQUIRE(view.dropAsset(ref, pixelOf(spot)));
  CHECK(near(position(editor.selection().primary()), spot, 1e-3F));

  look({0, -10, 1}, {0, 0, 9});
  REQUIRE(view.dropAsset(ref, pixelOf({0, 0, 9})));
  CHECK(near(position(editor.selection().primary()), {0, 0, 9}, 1e-3F));
}

}  // namespace
}  // namespace hangar
