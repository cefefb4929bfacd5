#pragma once

#include <cstddef>
#include <span>

#include "core/geometry.hpp"
#include "core/math.hpp"
#include "parkan/model.hpp"

namespace hangar::parkan {

/// A node in its parent's space at a fractional frame, as the game samples it. Frame 0 is the rest
/// pose; outside the timeline the answer is the node's last key.
Pose poseOf(const Model& model, const ModelNode& node, float frame);

/// Fills `matrices`, one for each node, with the step from node space to model space. A root keeps
/// its rotation and loses its translation, as in the game. Allocates nothing.
void poseModel(const Model& model, float frame, std::span<Mat4> matrices);

/// `first` counts if the weight is below 1 and `second` if it is above 0, unless it is negative.
struct FrameBlend {
  float first = 0;
  float second = -1;
  float weight = 0;
};

/// A rotation of one of a model's nodes about its own origin and axes, on top of its pose.
struct Turn {
  std::size_t node = 0;
  Quat rotation = kNoRotation;
};

/// The same for a blend of two frames, and on through `base`. If neither frame counts, the pose is
/// that of frame 0.
void poseModel(const Model& model, FrameBlend frames, std::span<Mat4> matrices,
               std::span<const Turn> turns = {}, const Mat4& base = Mat4(1));

/// What is drawn, in model space. Portals are not.
struct Shape {
  Box box{};
  std::size_t triangles = 0;
};

/// Exact, so it visits every corner. `matrices` may also lead to world space.
Shape shapeOf(const Model& model, std::span<const Mat4> matrices, int state, int view);

/// Encloses every state and view at every frame, whole or not, though not every `FrameBlend`.
/// Empty if the model draws nothing. Work it out once for a model.
Box boundOfAllFrames(const Model& model);
/// No point of the model is farther from its origin, in any `FrameBlend` either.
float reachOfAllBlends(const Model& model);

}  // namespace hangar::parkan
