#include "model/pose.hpp"

#include "model/shape.hpp"
#include "support/made_meshes.hpp"

namespace hangar::model {
namespace {

std::vector<Mat4> poseUnder(const Mesh& mesh, const std::vector<ClipLayer>& clips) {
  std::vector<Mat4> matrices(mesh.nodes.size());
  poseByClips(mesh, clips, matrices);
  return matrices;
}

Vec3 tipOf(const Mesh& arm, const std::vector<ClipLayer>& clips) {
  return PosedPart({arm, poseUnder(arm, clips), morphWeights(arm, clips)}, 2, arm.slots[0])[2];
}

}  // namespace

TEST_CASE("Joints alone place a skinned vertex, and the root turns Y up into Z up") {
  const Mesh mesh = built(arm());
  CHECK(near(tipOf(mesh, {}), {0, 0, 2}));
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("bend"), 1}}), {-1, 0, 1}));
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("stretch"), 0.5F}}), {0, 0, 3}));
}

TEST_CASE("Skin weights are shares of their sum") {
  Blueprint plan = arm();
  plan.shapes[0][0].weights[2] = {3, 1, 0, 0};
  const Mesh mesh = built(plan);
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("stretch"), 2}}), {0, 0, 5}));
}

TEST_CASE("A morph target has its node's weight until a clip gives it another") {
  Blueprint plan = arm();
  plan.nodes[2].weights = {0.5F};
  const Mesh mesh = built(plan);
  CHECK(near(restingBoxOf(mesh).min, {-1, -0.5F, 0}));
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("bend"), 0}}), {0, -0.5F, 2}));
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("2"), 0.25F}}), {0, -0.25F, 2}));
}

TEST_CASE("A later clip takes its share, and what it does not move goes back to rest") {
  const Mesh mesh = built(arm());
  const float half = std::sqrt(0.5F);
  CHECK(near(tipOf(mesh, {{mesh.clipNamed("bend"), 1}, {mesh.clipNamed("stretch"), 2, 0.5F}}),
             {-half, 0, 3 + half}));
}

TEST_CASE("The hull and the reach enclose every pose of every clip") {
  const Mesh mesh = built(arm());
  for (const Clip& clip : mesh.clips) {
    for (const float seconds : {0.0F, 0.4F, 1.0F, 2.0F}) {
      const Vec3 tip = tipOf(mesh, {{&clip, seconds}});
      const Box hull = hullOf(mesh, poseUnder(mesh, {{&clip, seconds}}));
      CHECK(near(glm::clamp(tip, hull.min, hull.max), tip));
      CHECK(near(hull.max.z, tip.z));
      CHECK(glm::length(tip) <= reachOf(mesh));
    }
  }
  CHECK(reachOf(mesh) < 7);
}

}  // namespace hangar::model
