#include "model/timeline.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

#include "core/simd.hpp"

namespace hangar::model {
namespace {

/// Interpolates two poses. The rotation takes the shorter arc.
[[gnu::always_inline]] inline Pose blend(const Pose& a, const Pose& b, float share) {
  if (share <= 0) return a;
  if (share >= 1) return b;
  const float dot = glm::dot(a.rotation, b.rotation);
  const Lanes weights = sineRatios(Lanes{1 - share, share}, std::abs(dot));
  const Lanes rotation = std::bit_cast<Lanes>(a.rotation) * weights[0] +
                         std::bit_cast<Lanes>(b.rotation) * std::copysign(weights[1], dot);
  return {glm::mix(a.translation, b.translation, share), std::bit_cast<Quat>(rotation)};
}

[[gnu::always_inline]] inline Pose sample(const Mesh& mesh, const MeshNode& node, float frame) {
  const Pose& last = mesh.keys[node.lastKey].pose;
  // Ties go to even, so that frame 0 finds cell 0 and not cell -1.
  const float cell = std::nearbyint(frame - 0.5F);
  const bool onTimeline = cell >= 0 && cell < static_cast<float>(mesh.frameCount);
  if (!node.firstCell || !onTimeline) return last;
  const std::size_t key = mesh.frameKeys[*node.firstCell + static_cast<std::size_t>(cell)];
  if (key >= node.lastKey) return last;

  const PoseKey& from = mesh.keys[key];
  const PoseKey& to = mesh.keys[key + 1];
  if (to.frame <= from.frame) return from.pose;
  return blend(from.pose, to.pose, (frame - from.frame) / (to.frame - from.frame));
}

/// Ignores the root's translation: walk cycles store the stride there, and the game applies it to
/// the whole object instead.
[[gnu::always_inline]] inline Mat4 matrixOf(const MeshNode& node, const Pose& pose) {
  Mat4 matrix = glm::mat4_cast(pose.rotation);
  if (node.parent) matrix[3] = Vec4(pose.translation, 1);
  return matrix;
}

/// Two bounds on a subtree, in its node's space: a box, and a radius about the origin (`reach`).
/// Rotation inflates the box but not the radius, so each is used to tighten the other.
struct Extent {
  Box box{};
  float reach = 0;

  void include(const Extent& other) {
    box.include(other.box);
    reach = std::max(reach, other.reach);
  }
};

Extent extentOfSlots(const Mesh& mesh, const MeshNode& node) {
  Extent extent;
  for (const auto& row : node.slots) {
    for (const std::uint16_t slot : row) {
      if (slot != MeshNode::kNoSlot) extent.box.include(mesh.slots[slot].box);
    }
  }
  if (!extent.box.empty()) extent.reach = glm::length(glm::max(-extent.box.min, extent.box.max));
  return extent;
}

/// Bounds `extent` in the parent's space over the whole motion from one pose to the other.
Extent swept(const Extent& extent, const MeshNode& node, const Pose& from, const Pose& to) {
  Extent result;
  Box origins;
  for (const Pose& pose : {from, to}) {
    const Mat4 matrix = matrixOf(node, pose);
    const Vec3 origin(matrix[3]);
    result.include({extent.box.transformed(matrix), glm::length(origin) + extent.reach});
    origins.include(origin);
  }
  // A point at radius r that turns steadily by an angle leaves its chord by r * angle² / 8 at most.
  const float cosine = std::min(std::abs(glm::dot(from.rotation, to.rotation)), 1.0F);
  const float angle = 2 * std::acos(cosine);
  const float bulge = extent.reach * angle * angle / 8;
  result.box.min = glm::max(result.box.min - bulge, origins.min - extent.reach);
  result.box.max = glm::min(result.box.max + bulge, origins.max + extent.reach);
  return result;
}

Extent sweptOverTimeline(const Extent& extent, const Mesh& mesh, const MeshNode& node) {
  const Pose& last = mesh.keys[node.lastKey].pose;
  Extent result = swept(extent, node, last, last);
  if (!node.firstCell) return result;
  std::uint32_t previous = node.lastKey;
  const auto frames = static_cast<std::size_t>(mesh.frameCount);
  for (const std::uint32_t key : std::span(mesh.frameKeys).subspan(*node.firstCell, frames)) {
    if (key >= node.lastKey || key == previous) continue;
    result.include(swept(extent, node, mesh.keys[key].pose, mesh.keys[key + 1].pose));
    previous = key;
  }
  return result;
}

Extent extentOfAllFrames(const Mesh& mesh) {
  Extent whole;
  std::vector<Extent> subtrees(mesh.nodes.size());
  // Children come after their parents, so going backwards finishes each subtree before its use.
  for (std::size_t index = mesh.nodes.size(); index-- > 0;) {
    const MeshNode& node = mesh.nodes[index];
    Extent& subtree = subtrees[index];
    subtree.include(extentOfSlots(mesh, node));
    if (subtree.box.empty()) continue;
    (node.parent ? subtrees[*node.parent] : whole).include(sweptOverTimeline(subtree, mesh, node));
  }
  return whole;
}

}  // namespace

Pose poseOf(const Mesh& mesh, const MeshNode& node, float frame) {
  return sample(mesh, node, frame);
}

void poseOnTimeline(const Mesh& mesh, FrameBlend frames, std::span<Mat4> matrices,
                    std::span<const Turn> turns, const Mat4& base) {
  assert(matrices.size() >= mesh.nodes.size());
  const bool first = frames.weight < 1 && frames.first >= 0;
  const bool second = frames.weight > 0 && frames.second >= 0;
  const float otherwise = second ? frames.second : 0;
  for (std::size_t index = 0; const MeshNode& node : mesh.nodes) {
    Pose pose = sample(mesh, node, first ? frames.first : otherwise);
    if (first && second) pose = blend(pose, poseOf(mesh, node, frames.second), frames.weight);
    for (const Turn& turn : turns) {
      if (turn.node == index) pose.rotation *= turn.rotation;
    }
    matrices[index++] =
        affineProduct(node.parent ? matrices[*node.parent] : base, matrixOf(node, pose));
  }
}

Box boundOfAllFrames(const Mesh& mesh) {
  const Extent whole = extentOfAllFrames(mesh);
  if (whole.box.empty()) return {};
  const float rounding = whole.reach * 1e-5F;
  return {whole.box.min - rounding, whole.box.max + rounding};
}

// Blending frames can give a node any rotation, but never a longer translation than its keys have.
float reachOfAllBlends(const Mesh& mesh) { return extentOfAllFrames(mesh).reach * (1 + 1e-5F); }

}  // namespace hangar::model
