#include "parkan/effect/attachment.hpp"

#include "fixtures.hpp"
#include "model/pose.hpp"
#include "parkan/effect/explosion.hpp"
#include "parkan/model/model_writer.hpp"

namespace hangar::parkan {
namespace {

using Anchor = Attachment::Anchor;
using Code = Action::Code;

TEST_CASE("A controller's hooks create effects and tell them what to do") {
  Controller controller;
  controller.setActions(Hook::Load, {{Code::CreateOnNode, {2, 0, 0, 10}, {"", "smoke"}},
                                     {Code::CreateOnPoints, {1, 2, 3, 11}, {"", "flash"}},
                                     {Code::CreateOnSphere, {0, 0, 0, 12}, {"", "shield"}},
                                     {Code::CreateOnNode, {0, 0, 0, 13}, {"", "dust"}, 0x20000000},
                                     {Code::SwitchOff, {10}},
                                     {Code::BindNode, {11, 4}},
                                     {Code::Start, {12, 3}},
                                     {Code::Release, {12}},
                                     {Code::Start, {3000, 1}},
                                     {Code::Explode, {10}}});
  controller.setActions(Hook::CriticalDamage, {{Code::SwitchOn, {10}}, {Code::Delete, {11}}});
  controller.setActions(Hook::Repaired, {{Code::SwitchOff, {10}}});

  const std::vector<Attachment> loaded = attachmentsOf(controller);
  CHECK(loaded == std::vector<Attachment>{
                      {.id = 10, .effect = {"", "smoke"}, .places = {2, 0, 0}, .on = false},
                      {11, {"", "flash"}, Anchor::Points, {1, 2, 3}, 4},
                      {12, {"", "shield"}, Anchor::Sphere, {}, {}, TimeMode::Backwards, true}});

  std::vector<Attachment> hurt = attachmentsOf(controller, true);
  REQUIRE(hurt.size() == 2);
  CHECK(hurt[0].on == true);
  runHook(controller, Hook::Repaired, hurt);
  CHECK(hurt[0] == loaded.at(0));

  EffectInstance instance(std::make_shared<const Effect>());
  loaded.at(2).applyTo(instance);
  CHECK(instance.mode() == TimeMode::Backwards);
  instance.advance(1.05, {});
  CHECK(instance.mode() == TimeMode::Once);
  loaded[0].applyTo(instance);
  CHECK_FALSE(instance.isOn());
}

TEST_CASE("An attachment is placed by the pose") {
  // A door, 4 to 6 along x, that rises by 8 in 4 frames. The timeline goes on to frame 10.
  const Surface door{.corners = {{{4, 0, 0}}, {{6, 0, 0}}, {{5, 0, 0}}}};
  const Mesh model = must(readModel(must(writeModel(
      "house", {{.name = "root"},
                {.name = "door", .parent = 0, .keys = {{}, {4, {{0, 0, 8}}}}, .surfaces = {door}},
                {.name = "dish", .parent = 0, .keys = {{}, {10, {{1, 0, 0}}}}}}))));
  const std::vector<ControlPoint> points{{.node = 1, .position = {3, 0, 0}, .direction = {0, 0, 2}},
                                         {.node = 1, .position = {0, 3, 0}, .direction = {3, 0, 0}},
                                         {.node = 99, .direction = {0, 4, 0}}};
  const std::vector<Mat4> matrices = poseAt(model, 3);
  const PosedModel posed{model, points, matrices};
  const auto place = [&](Anchor anchor, std::array<std::int32_t, 3> places) {
    return placeAttachment({.anchor = anchor, .places = places}, posed);
  };

  SECTION("on a node, at the centre of its shape and along its y") {
    CHECK(near(place(Anchor::Node, {1}).value().origin, {5, 0, 6}));
    CHECK(near(place(Anchor::Node, {1}).value().axes[0], kForward));
    CHECK(near(place(Anchor::Node, {2}).value().origin, {0.3, 0, 0}));
    CHECK_FALSE(place(Anchor::Node, {3}));
  }
  SECTION("on three points, with their lengths") {
    const Placement placement = place(Anchor::Points, {0, 1, 2}).value();
    CHECK(near(placement.origin, {1, 1, 4}));
    CHECK(near(placement.axes, Mat3(0, 0, 2, 3, 0, 0, 0, 4, 0)));
    CHECK_FALSE(place(Anchor::Points, {0, 1, -1}));
  }
  SECTION("on one point named three times, in the frame about it") {
    const Placement placement = place(Anchor::Points, {0, 0, 0}).value();
    CHECK(near(placement.origin, {3, 0, 6}));
    CHECK(near(placement.axes, Placement{}.axes * 2.0F));
  }
  SECTION("on the sphere around the model") {
    const Placement placement = place(Anchor::Sphere, {}).value();
    CHECK((near(placement.origin, {5, 0, 6}) && near(placement.axes, Placement{}.axes)));
  }
  SECTION("and has a carrier and a driving node") {
    CHECK(carrierOf({.anchor = Anchor::Points}, posed) == 1);
    CHECK(carrierOf({.anchor = Anchor::Points, .places = {2}}, posed) == 0);
    CHECK(carrierOf({.places = {2}}, posed) == 2);
    CHECK((nodePosition(model, 1, 3) == 0.75F && nodePosition(model, 1, 9) == 1));
    CHECK((nodePosition(model, 0, 3) == 0 && nodePosition(model, 7, 3) == 0));
  }
}

TEST_CASE("An explosion picks its effect by the surface, and is placed by its axis") {
  Explosion explosion{.radius = 3};
  explosion.effects[6].name = "metal";
  CHECK(explosion.slotFor(5) == 6);
  for (const int other : {-1, 4, 11, 255}) CHECK(explosion.slotFor(other) == 0);

  Blast blast{.node = Mat4(0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 7, 0, 0, 1),
              .sphere = {{1, 0, 0}, 2},
              .faceNormal = {0, 0, -5}};
  CHECK(near(placeExplosion(explosion, blast).origin, {7, 1, 0}));
  CHECK(placeExplosion(explosion, blast).size == 3);
  blast.projectile = false;
  CHECK(near(placeExplosion(explosion, blast).size, 6));

  const std::array axes{kUp, kForward, kForward, kRight, kRight, kForward, kUp, -kUp};
  for (std::uint32_t axis = 0; axis < axes.size(); ++axis) {
    explosion.axis = Explosion::Axis{axis};
    CHECK(near(placeExplosion(explosion, blast).axes[0], axes[axis]));
  }
}

}  // namespace
}  // namespace hangar::parkan
