#pragma once

#include <cstdint>
#include <span>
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
  /// The same around `corners`, three for each triangle, which must not be empty.
  static Collider around(Kind kind, std::vector<Vec3> corners);

  /// The axis that a capsule lies along, which is its longest.
  int axis() const;
  /// Of a sphere or a capsule.
  float radius() const { return std::min({half.x, half.y, half.z}); }
};

/// Where `node` is in the world, as nearly as can be said without shear.
Transform placeOf(const Spatial& node);

/// Three corners for each triangle that `node` and those below it draw in their rest pose, in the
/// space of `node` and times `scale`. It leaves out what is not opaque, such as shadows and flames,
/// and nodes below that have a body of their own.
std::vector<Vec3> solidTriangles(const Spatial& node, Vec3 scale = Vec3(1));
/// Differs once another model would give those triangles.
std::size_t geometryStamp(const Spatial& node);

Box boxAround(std::span<const Vec3> points);

}  // namespace hangar
