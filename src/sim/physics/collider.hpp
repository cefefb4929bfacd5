#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "scene/nodes/spatial.hpp"

namespace hangar {

/// A solid shape around a node's origin and along its axes, with the node's scale worked in.
struct Collider {
  enum class Kind : std::uint8_t { Box, Sphere, Capsule, Hull, Mesh };

  Kind kind = Kind::Box;
  Vec3 centre{0};
  Vec3 half{0.5F};  ///< Of the box around it.
  /// Three for each triangle of a mesh or a hull.
  std::vector<Vec3> corners{};

  /// The shape of this kind that just fills `box`.
  static Collider filling(Kind kind, const Box& box);

  /// The axis that a capsule lies along, which is its longest.
  int axis() const;
  /// Of a sphere or a capsule.
  float radius() const { return std::min({half.x, half.y, half.z}); }
};

/// Where `node` is in the world, as nearly as can be said without shear.
Transform placeOf(const Spatial& node);

/// Around what `node` and those below it draw in their rest pose, times `scale`. It leaves out what
/// is not opaque, such as shadows and flames, and nodes below that have a body of their own. Null
/// if they draw nothing. Once the scene has used up its triangles it is a rough box.
std::shared_ptr<const Collider> fitCollider(const Spatial& node, Collider::Kind kind, Vec3 scale);
/// The mesh of these triangles. Null if there are none, or the scene has used up its triangles.
std::shared_ptr<const Collider> meshCollider(Scene& scene, std::vector<Vec3> corners);
/// Differs once `fitCollider` would give something else at the same scale.
std::size_t geometryStamp(const Spatial& node);

}  // namespace hangar
