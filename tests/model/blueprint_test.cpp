#include "model/blueprint.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "model/shape.hpp"
#include "support/made_meshes.hpp"

namespace hangar::model {
namespace {

constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

}  // namespace

TEST_CASE("Each instance is a node within its owner, and all share the one slot") {
  Blueprint plan = oneTriangle();
  plan.nodes[0].rest.scale = Vec3(2);
  plan.nodes[0].instances = {{.position = {5, 0, 0}}, {.position = {0, 0, -1}}};
  const Mesh mesh = built(plan);
  CHECK(mesh.triangleCount() == 2);
  CHECK(mesh.vertices.size() == 3);
  CHECK(restingBoxOf(mesh) == Box{{0, 0, -2}, {12, 2, 0}});
}

TEST_CASE("Points and lines are no triangles, and leave later batches on a multiple of three") {
  Blueprint plan = oneTriangle();
  plan.shapes[0] = {{.topology = Topology::Lines, .positions = {Vec3(0), Vec3(4), Vec3(9)}},
                    {.topology = Topology::Points, .positions = {Vec3(-1)}},
                    unitTriangle()};
  const Mesh mesh = built(plan);
  CHECK(mesh.triangleCount() == 1);
  CHECK(mesh.batches[0].indexCount == 2);
  CHECK(mesh.batches[2].firstIndex == 6);
  CHECK(std::ranges::equal(mesh.indicesOf(mesh.batches[2]), std::array{4U, 5U, 6U}));
  CHECK(restingBoxOf(mesh) == Box{Vec3(-1), Vec3(4)});
}

TEST_CASE("Every clip has a name of its own, and lasts until its last key") {
  Blueprint plan = arm();
  plan.clips[1].name = "bend";
  const Mesh mesh = built(plan);
  CHECK(mesh.clips[1].name == "bend (1)");
  CHECK(mesh.clips[1].duration == 2);
  CHECK(mesh.clips[2].name == "2");
}

TEST_CASE("An attribute that is not a number is dropped, and the model opens") {
  Blueprint plan = oneTriangle();
  plan.shapes[0][0].normals = {Vec3(kNan), {0, 0, 3}, kUp};
  const Mesh mesh = built(plan);
  CHECK(mesh.vertices[0].normal == Vec3(0));
  CHECK(mesh.vertices[1].normal == kUp);
  CHECK(mesh.details.empty());
}

TEST_CASE("An empty blueprint is a model that draws nothing") {
  CHECK(restingBoxOf(built({})).empty());
}

TEST_CASE("A blueprint that contradicts itself is refused with the cause") {
  const auto refuses = [](const std::string& cause, const auto& spoil) {
    Blueprint plan = arm();
    spoil(plan, plan.shapes[0][0]);
    const Result<Mesh> mesh = build(plan);
    REQUIRE_FALSE(mesh);
    CHECK_THAT(mesh.error().cause, Catch::Matchers::ContainsSubstring(cause));
  };
  using Plan = Blueprint;
  using Part = Blueprint::Primitive;
  refuses("vertex 3", [](Plan&, Part& part) { part.indices = {0, 1, 3}; });
  refuses("material 1", [](Plan&, Part& part) { part.material = 1; });
  refuses("differ in length", [](Plan&, Part& part) { part.weights.pop_back(); });
  refuses("differ in length", [](Plan&, Part& part) { part.targets[0].normals = {kUp}; });
  refuses("a vertex holds", [](Plan&, Part& part) { part.positions[0].x = kNan; });
  refuses("joint 2", [](Plan&, Part& part) { part.joints[0].x = 2; });
  refuses("own ancestor", [](Plan& plan, Part&) { plan.nodes[1].parent = 0; });
  refuses("node 7", [](Plan& plan, Part&) { plan.nodes[1].parent = 7; });
  refuses("mesh 1", [](Plan& plan, Part&) { plan.nodes[1].shape = 1; });
  refuses("skin 1", [](Plan& plan, Part&) { plan.nodes[2].skeleton = 1; });
  refuses("no joints", [](Plan& plan, Part&) { plan.skeletons[0].joints.clear(); });
  refuses("node 3", [](Plan& plan, Part&) { plan.skeletons[0].joints[0].node = 3; });
  refuses("node 3", [](Plan& plan, Part&) { plan.clips[0].channels[0].node = 3; });
  refuses("not in order", [](Plan& plan, Part&) { plan.clips[0].channels[0].times = {1, 0}; });
  refuses("one value", [](Plan& plan, Part&) { plan.clips[0].channels[0].values.pop_back(); });
  refuses("units across", [](Plan& plan, Part&) {
    plan.nodes[0].rest.scale = plan.nodes[1].rest.scale = Vec3(1e8F);
  });
}

}  // namespace hangar::model
