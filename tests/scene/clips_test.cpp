#include "scene/queries.hpp"
#include "support/dropped_files.hpp"
#include "support/made_models.hpp"

namespace hangar {
namespace {

struct Gym {
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Test", library};
  Model& arm = putModel(scene.root(), "arm", madeModel(hangar::arm()), {{"clip", "stretch"}});

  float top() const { return boundsOf(arm).max.z; }
};

}  // namespace

TEST_CASE_METHOD(Gym, "Bounds and rays follow the skinned pose") {
  const Ray high{{0, -10, 5}, kForward};
  CHECK(near(top(), 2));
  CHECK_FALSE(raycast(scene, high));
  change(arm, {{"clipTime", 2.0F}});
  CHECK(near(top(), 6));
  CHECK(near(arm.item()->box().max.z, 6));
  CHECK(raycast(scene, high).value_or(Hit{}).node == arm.id());

  SECTION("a time past the end does not loop") {
    change(arm, {{"clipTime", 2.5F}});
    CHECK(near(top(), 6));
  }
  SECTION("a clip that the model lacks is the rest pose") {
    change(arm, {{"clip", "fly"}});
    CHECK(near(top(), 2));
  }
}

TEST_CASE_METHOD(Gym, "A clip stands still while editing, and loops in Play") {
  scene.editorUpdate(0.5F);
  CHECK(arm.clipTime() == 0);
  scene.update(1.5F);
  change(arm, {{"position", Vec3(1, 0, 0)}, {"name", "moved"}});
  CHECK(arm.clipTime() == 1.5F);
  scene.update(1);
  CHECK(arm.clipTime() == 0.5F);

  change(arm, {{"clipSpeed", -2.0F}});
  scene.update(0.5F);
  CHECK(arm.clipTime() == 1.5F);
  change(arm, {{"clipSpeed", 1.0F}, {"clipLoops", false}});
  scene.update(9);
  CHECK(arm.clipTime() == 2);
}

TEST_CASE_METHOD(Gym, "A fade goes on from the present pose, also in the middle of another") {
  change(arm, {{"clipTime", 2.0F}, {"clipLoops", false}});
  arm.play({.name = "2"}, 1);
  CHECK(near(top(), 6));
  scene.update(0.25F);
  CHECK(near(top(), 5));
  arm.play({}, 0.5F);
  CHECK(near(top(), 5));
  scene.update(0.25F);
  CHECK(near(top(), 3));
  scene.update(0.25F);
  CHECK(near(top(), 2));
  CHECK(arm.item()->clips.atRest());
}

TEST_CASE_METHOD(Gym, "A model heeds either clips or the game's timeline") {
  const auto heeds = [](const Model& model, std::string_view name) {
    return (*model.type().property(name))->appliesTo(model);
  };
  files.dropCalibration(library);
  const auto& walker = put<Model>(scene.root(), "", {{"asset", "bases.rlb:R_H_02.msh"}});
  const auto& still = put<Model>(scene.root());
  CHECK((heeds(arm, "clip") && heeds(arm, "position") && !heeds(arm, "frame")));
  CHECK((!heeds(walker, "clip") && heeds(walker, "frame")));
  CHECK((!heeds(still, "clip") && !heeds(still, "frame")));
}

}  // namespace hangar
