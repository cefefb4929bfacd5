#include "model/pose.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "core/simd.hpp"

namespace hangar::model {
namespace {

using Property = Channel::Property;

void apply(const Channel& channel, float seconds, Transform& place) {
  std::array<float, 4> value{};
  channel.sample(seconds, value);
  const auto [x, y, z, w] = value;
  if (channel.property == Property::Rotation) {
    place.rotation = Quat(w, x, y, z);
  } else {
    (channel.property == Property::Position ? place.position : place.scale) = {x, y, z};
  }
}

Transform mixed(const Transform& a, const Transform& b, float share) {
  return {glm::mix(a.position, b.position, share), glm::slerp(a.rotation, b.rotation, share),
          glm::mix(a.scale, b.scale, share)};
}

float mixed(float a, float b, float share) { return glm::mix(a, b, share); }

/// Applies each clip to a copy of `rest` with `lay`, and blends the results.
template <class T>
std::vector<T> layered(const std::vector<T>& rest, std::span<const ClipLayer> clips,
                       const auto& lay) {
  std::vector<T> whole = rest;
  std::vector<T> own;
  for (const auto& [clip, seconds, share] : clips) {
    own = rest;
    if (clip != nullptr) {
      for (const Channel& channel : clip->channels) lay(channel, seconds, own);
    }
    if (share >= 1) {
      whole.swap(own);
    } else {
      for (std::size_t i = 0; i < own.size(); ++i) whole[i] = mixed(whole[i], own[i], share);
    }
  }
  return whole;
}

/// Each node's local transform with `clips` applied. Empty if there are no clips.
std::vector<Transform> clipTransforms(const Mesh& mesh, std::span<const ClipLayer> clips) {
  if (clips.empty()) return {};
  std::vector<Transform> rest(mesh.nodes.size());
  std::ranges::transform(mesh.nodes, rest.begin(), &MeshNode::rest);
  return layered(rest, clips, [](const Channel& channel, float seconds, auto& places) {
    if (channel.property != Property::Weights) apply(channel, seconds, places[channel.node]);
  });
}

float largestOf(Vec3 vector) {
  const Vec3 size = glm::abs(vector);
  return std::max({size.x, size.y, size.z});
}

float reachUnderClips(const Mesh& mesh) {
  struct Most {
    float shift;
    float scale;
    float reach;  ///< The subtree's bounding radius, in the node's space.
  };
  std::vector<Most> most;
  most.reserve(mesh.nodes.size());
  for (const MeshNode& node : mesh.nodes) {
    const Box& hull = node.hull;
    most.push_back({glm::length(node.rest.position), largestOf(node.rest.scale),
                    hull.empty() ? -1 : glm::length(glm::max(-hull.min, hull.max))});
  }
  for (const Clip& clip : mesh.clips) {
    for (const Channel& channel : clip.channels) {
      if (channel.property != Property::Position && channel.property != Property::Scale) continue;
      const Vec3 size(channel.largest(0), channel.largest(1), channel.largest(2));
      Most& node = most[channel.node];
      if (channel.property == Property::Scale) {
        node.scale = std::max(node.scale, largestOf(size));
      } else {
        node.shift = std::max(node.shift, glm::length(size));
      }
    }
  }
  constexpr float kFarthest = 1e12F;  // Nested scales multiply; this cap keeps the result finite.
  float whole = 0;
  for (std::size_t index = most.size(); index-- > 0;) {
    const auto [shift, scale, reach] = most[index];
    if (reach < 0) continue;
    const std::optional<std::uint32_t> parent = mesh.nodes[index].parent;
    float& outer = parent ? most[*parent].reach : whole;
    outer = std::max(outer, std::min(shift + scale * reach, kFarthest));
  }
  const Sphere sphere = Sphere{.radius = whole}.transformed(mesh.root);
  return (glm::length(sphere.centre) + sphere.radius) * (1 + 1e-5F);
}

}  // namespace

void poseByClips(const Mesh& mesh, std::span<const ClipLayer> clips, std::span<Mat4> matrices,
                 std::span<const Turn> turns, const Mat4& base) {
  assert(matrices.size() >= mesh.nodes.size());
  const std::vector<Transform> places = clipTransforms(mesh, clips);
  const Mat4 root = affineProduct(base, mesh.root);
  for (std::size_t index = 0; const MeshNode& node : mesh.nodes) {
    Transform place = places.empty() ? node.rest : places[index];
    for (const Turn& turn : turns) {
      if (turn.node == index) place.rotation *= turn.rotation;
    }
    matrices[index++] = affineProduct(node.parent ? matrices[*node.parent] : root, place.matrix());
  }
}

std::vector<Mat4> poseAt(const Mesh& mesh, float frame, const Mat4& base) {
  std::vector<Mat4> matrices(mesh.nodes.size());
  if (mesh.hasTimeline()) {
    poseOnTimeline(mesh, {.first = frame}, matrices, {}, base);
  } else {
    poseByClips(mesh, {}, matrices, {}, base);
  }
  return matrices;
}

std::vector<float> morphWeights(const Mesh& mesh, std::span<const ClipLayer> clips) {
  if (mesh.weights.empty()) return {};
  return layered(mesh.weights, clips, [&](const Channel& channel, float seconds, auto& weights) {
    if (channel.property != Property::Weights) return;
    channel.sample(seconds, std::span(weights).subspan(mesh.nodes[channel.node].firstWeight));
  });
}

Mat4 matrixOf(const Joint& joint, std::span<const Mat4> matrices) {
  return affineProduct(matrices[joint.node], joint.inverseBind);
}

// The union of the nodes' hulls also bounds skinned vertices, since each lies between the positions
// that its joints would give it on their own.
Box hullOf(const Mesh& mesh, std::span<const Mat4> matrices) {
  Box box;
  for (std::size_t index = 0; index < mesh.nodes.size(); ++index) {
    box.include(mesh.nodes[index].hull.transformed(matrices[index]));
  }
  return box;
}

float reachOf(const Mesh& mesh) {
  return mesh.hasTimeline() ? reachOfAllBlends(mesh) : reachUnderClips(mesh);
}

}  // namespace hangar::model
