#pragma once

#include <span>
#include <vector>

#include "model/mesh.hpp"
#include "model/timeline.hpp"

namespace hangar::model {

/// A clip at one moment, laid over the rest pose.
struct ClipLayer {
  const Clip* clip = nullptr;  ///< Null is the rest pose.
  float seconds = 0;
  float share = 1;  ///< Of the pose, against all the layers before it.
};

/// Fills `matrices`, one for each node, with the step from node space to model space, and on
/// through `base`. For a mesh without a timeline.
void poseByClips(const Mesh& mesh, std::span<const ClipLayer> clips, std::span<Mat4> matrices,
                 std::span<const Turn> turns = {}, const Mat4& base = Mat4(1));
/// The matrices of any mesh at one frame. Frame 0 is the rest pose.
std::vector<Mat4> poseAt(const Mesh& mesh, float frame = 0, const Mat4& base = Mat4(1));
/// The morph weights under `clips`, to use in place of `Mesh::weights`.
std::vector<float> morphWeights(const Mesh& mesh, std::span<const ClipLayer> clips);

/// The step from the space of skinned vertices to that of `matrices`, for one joint.
Mat4 matrixOf(const Joint& joint, std::span<const Mat4> matrices);

/// Around a mesh without a timeline in a pose. It visits no vertex, and so is a little loose.
Box hullOf(const Mesh& mesh, std::span<const Mat4> matrices);
/// No point of a mesh is farther from its origin, in any pose.
float reachOf(const Mesh& mesh);

}  // namespace hangar::model
