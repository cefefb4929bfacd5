#pragma once

#include <cstddef>
#include <span>

#include "core/geometry.hpp"
#include "core/math.hpp"
#include "model/mesh.hpp"

// For a mesh that has a timeline.
namespace hangar::model {

/// A node in its parent's space at a fractional frame, as the game samples it. Frame 0 is the rest
/// pose; outside the timeline the answer is the node's last key.
Pose poseOf(const Mesh& mesh, const MeshNode& node, float frame);

/// `first` counts if the weight is below 1, `second` if it is above 0. A negative frame is ignored.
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

/// Fills `matrices`, one for each node, with the step from node space to model space, and on
/// through `base`. A root keeps its rotation and loses its translation, as in the game. If neither
/// frame counts, the pose is that of frame 0. Allocates nothing.
void poseOnTimeline(const Mesh& mesh, FrameBlend frames, std::span<Mat4> matrices,
                    std::span<const Turn> turns = {}, const Mat4& base = Mat4(1));

/// Encloses every state and view at every frame, whole or not, though not every `FrameBlend`.
/// Empty if the model draws nothing. Work it out once for a model.
Box boundOfAllFrames(const Mesh& mesh);
/// No point of the model is farther from its origin, in any `FrameBlend` either.
float reachOfAllBlends(const Mesh& mesh);

}  // namespace hangar::model
