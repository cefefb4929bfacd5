#include <catch2/matchers/catch_matchers_string.hpp>

#include "scene/queries.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/behaviours/path.hpp"
#include "sim/fixture.hpp"
#include "sim/physics/collider.hpp"
#include "support/made_models.hpp"

namespace hangar {

TEST_CASE_METHOD(Playground, "A script cross-fades to a clip, and may ask for it in every tick") {
  Model& model = putModel(root, "arm", madeModel(arm()),
                          {{"clip", "stretch"}, {"clipTime", 2.0F}, {"clipLoops", false}});
  script(model, R"(
    print(table.concat(node:clips(), " "), node:play("2", 1))
    function update() node:play("2", 1) end)");
  tick(30);
  CHECK(errors.empty());
  CHECK(printed.at(0).starts_with("bend stretch 2"));
  CHECK(printed.at(0).ends_with("1.0"));
  CHECK(valueOf<std::string>(model, "clip") == "2");
  CHECK(near(model.clipTime(), 0.5, 0.02));
  CHECK(near(boundsOf(model).max.z, 4, 0.1));
}

TEST_CASE_METHOD(Playground, "A clip that plays once starts anew only when it is over") {
  Model& model = putModel(root, "arm", madeModel(arm()));
  script(model, R"(function update() node:play("bend", 0, false) end)");
  tick(45);
  CHECK(near(model.clipTime(), 0.75, 0.02));
  tick(30);
  CHECK(near(model.clipTime(), 0.25, 0.04));
}

TEST_CASE_METHOD(Playground, "A script that names an unknown clip is told so") {
  script(putModel(root, "arm", madeModel(arm())), R"(node:play("fly"))");
  tick();
  CHECK_THAT(errors.at(0), Catch::Matchers::ContainsSubstring("has no clip called \"fly\""));
}

TEST_CASE_METHOD(Playground, "A driver guesses a model's walk and idle clips, unless it is told") {
  model::Blueprint plan = arm();
  plan.clips[0].name = "Walking_Backwards";
  plan.clips[1].name = "Walking";
  plan.clips[2].name = "Idle";
  floor();
  Model& model = putModel(root, "arm", madeModel(plan));
  auto& driver = put<Driver>(model);
  tick(5);
  CHECK(valueOf<std::string>(model, "clip") == "Idle");
  key("KeyW");
  tick(30);
  CHECK(valueOf<std::string>(model, "clip") == "Walking");
  CHECK(near(model.clipTime(), 0.5, 0.05));
  change(driver, {{"walkClip", "Walking_Backwards"}});
  tick();
  CHECK(valueOf<std::string>(model, "clip") == "Walking_Backwards");
}

TEST_CASE_METHOD(Playground, "An imported model goes with its -Y ahead") {
  floor();
  Model& model = putModel(root, "arm", madeModel(arm()));
  SECTION("on a path") {
    auto& path = put<Path>(model, "Path", {{"smooth", false}});
    put<Waypoint>(path);
    put<Waypoint>(path, "", {{"position", Vec3(20, 0, 0)}});
    tick(30);
    CHECK(near(model.worldRotation() * -kForward, kRight));
  }
  SECTION("with a driver") {
    put<Driver>(model);
    key("KeyW");
    tick(60);
    CHECK(near(positionOf(model), {0, -5.1F, 0}, 0.1F));
    CHECK(near(model.worldRotation(), kNoRotation));
  }
  SECTION("before a follow camera") {
    const auto& camera = put<FollowCamera>(model, "camera", {{"lag", 0.0F}});
    tick(2);
    CHECK(near(positionOf(camera).y, 9));
  }
}

TEST_CASE_METHOD(Playground, "A collider fits a skinned model at rest, without its lines") {
  model::Blueprint plan = arm();
  plan.shapes.push_back({{.topology = model::Topology::Lines, .positions = {Vec3(0), Vec3(9)}}});
  plan.nodes.push_back({.shape = 1});
  const Model& model =
      putModel(root, "arm", madeModel(plan), {{"clip", "stretch"}, {"clipTime", 2.0F}});
  const auto collider = fitCollider(model, Collider::Kind::Mesh, Vec3(2));
  REQUIRE(collider->corners.size() == 3);
  CHECK(near(collider->corners[2], {0, 0, 4}));
}

}  // namespace hangar
