#pragma once

#include <optional>

#include "core/geometry.hpp"

namespace hangar {

struct Lens {
  float fovDegrees = 50;  ///< From the bottom of the picture to its top.
  float orthoHeight = 0;  ///< Above 0, the lens is orthographic and shows this much of the world.
  float nearClip = 0.1F;
  float farClip = 2000;

  bool orthographic() const { return orthoHeight > 0; }
  bool operator==(const Lens&) const = default;
};

/// Where a picture is taken from. It looks along its own +Y, with +Z at the top.
struct Viewpoint {
  Vec3 eye{0};
  Quat rotation = kNoRotation;
  Lens lens{};

  Vec3 right() const { return rotation * kRight; }
  Vec3 forward() const { return rotation * kForward; }
  Vec3 up() const { return rotation * kUp; }
  bool operator==(const Viewpoint&) const = default;
};

/// Converts between the world and the pixels of one picture.
class Projector {
 public:
  Projector(const Viewpoint& viewpoint, Vec2 size);

  const Viewpoint& viewpoint() const { return viewpoint_; }
  Vec2 size() const { return size_; }
  const Mat4& worldToClip() const { return worldToClip_; }

  /// How far ahead of the eye `point` is.
  float depthOf(Vec3 point) const { return glm::dot(point - viewpoint_.eye, forward_); }
  /// None for a point nearer than the near plane. The pixel may lie outside the picture.
  std::optional<Vec2> pixelOf(Vec3 point) const;
  /// Has unit length, and starts at the eye or, through an orthographic lens, on the near plane.
  Ray rayThrough(Vec2 pixel) const;
  /// The width in the world of one pixel at `point`.
  float pixelWidthAt(Vec3 point) const;

 private:
  Viewpoint viewpoint_;
  Vec2 size_;
  Vec3 forward_;
  float pixelWidth_;  ///< At depth 1.
  Mat4 worldToClip_;
};

}  // namespace hangar
