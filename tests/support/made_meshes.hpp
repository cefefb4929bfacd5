#pragma once

// Small imported models whose every answer can be worked out by hand.

#include <catch2/catch_test_macros.hpp>

#include "model/blueprint.hpp"
#include "support/checks.hpp"

namespace hangar {

/// It faces +Z.
inline model::Blueprint::Primitive unitTriangle() {
  return {.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
}

inline model::Blueprint oneTriangle() {
  return {.shapes = {{unitTriangle()}}, .nodes = {{.shape = 0}}};
}

/// In a file whose Y is up, a triangle with its foot from (-1, 0) to (1, 0) and its tip at (0, 2).
/// The tip follows the joint "elbow" at (0, 1), which comes before its parent. The clip "bend"
/// turns it a right angle towards -X in 1 s, "stretch" lifts it by 4 in 2 s, and the unnamed one
/// raises the morph target, which moves the tip by 1 along Z, in 1 s.
inline model::Blueprint arm() {
  using Property = model::Channel::Property;
  const float half = std::sqrt(0.5F);
  return {
      .shapes = {{{.positions = {{-1, 0, 0}, {1, 0, 0}, {0, 2, 0}},
                   .joints = {{0, 0, 0, 0}, {0, 0, 0, 0}, {1, 0, 0, 0}},
                   .weights = {{1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}},
                   .targets = {{.positions = {Vec3(0), Vec3(0), {0, 0, 1}}}}}}},
      .nodes = {{.name = "elbow", .parent = 1, .rest = {.position = {0, 1, 0}}},
                {.name = "shoulder"},
                {.name = "skin", .rest = {.position = {50, 0, 0}}, .shape = 0, .skeleton = 0}},
      .skeletons = {{{{.node = 1}, {0, glm::translate(Mat4(1), {0, -1, 0})}}}},
      .clips = {{"bend",
                 {{.property = Property::Rotation,
                   .times = {0, 1},
                   .values = {0, 0, 0, 1, 0, 0, half, half}}}},
                {"stretch", {{.times = {0, 2}, .values = {0, 1, 0, 0, 5, 0}}}},
                {"",
                 {{.node = 2, .property = Property::Weights, .times = {0, 1}, .values = {0, 1}}}}},
      .root = model::kFromYUp};
}

inline model::Mesh built(model::Blueprint blueprint) {
  Result<model::Mesh> mesh = build(std::move(blueprint));
  REQUIRE(mesh);
  return *std::move(mesh);
}

}  // namespace hangar
