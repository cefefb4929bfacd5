#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>

#include "core/math.hpp"

namespace hangar {

/// Axis-aligned, and empty until it includes something.
struct Box {
  Vec3 min{std::numeric_limits<float>::infinity()};
  Vec3 max{-std::numeric_limits<float>::infinity()};

  bool empty() const { return !glm::all(glm::lessThanEqual(min, max)); }
  Vec3 centre() const { return (min + max) / 2.0F; }
  Vec3 size() const { return max - min; }
  /// Bits 0, 1 and 2 of `index` choose the maximum of x, y and z.
  Vec3 corner(int index) const;
  void include(Vec3 point);
  void include(const Box& other);
  /// Whether they meet when seen from above, if only along an edge.
  bool touchesInPlan(const Box& other) const {
    return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y &&
           other.min.y <= max.y;
  }
  /// The box around this one after `matrix`.
  Box transformed(const Mat4& matrix) const;
  bool operator==(const Box&) const = default;
};

struct Sphere {
  Vec3 centre{0};
  float radius = 0;

  static Sphere around(const Box& box);
  /// Encloses this sphere after `matrix`, also under uneven scale and shear.
  Sphere transformed(const Mat4& matrix) const;
};

struct Ray {
  Vec3 origin{0};
  Vec3 direction = kForward;  ///< Distances along the ray count in this length.

  Vec3 at(float distance) const { return origin + direction * distance; }
  Ray transformed(const Mat4& matrix) const;

  // Each gives the distance of the first hit that is not behind the origin.
  std::optional<float> hit(const Sphere& sphere) const;
  std::optional<float> hitPlane(Vec3 point, Vec3 normal) const;
  /// Hits both sides.
  std::optional<float> hitTriangle(Vec3 a, Vec3 b, Vec3 c) const;
};

/// Whether `point` is inside the polygon in plan view, by even-odd crossing.
bool encloses(std::span<const Vec3> polygon, Vec2 point);

/// Whole pixels, from the top left.
struct PixelRect {
  Size origin{0};
  Size size{0};

  bool empty() const { return size.x <= 0 || size.y <= 0; }
  bool contains(Vec2 point) const;
  bool operator==(const PixelRect&) const = default;
};

/// Scale first, then rotation, then position.
struct Transform {
  Vec3 position{0};
  Quat rotation = kNoRotation;
  Vec3 scale{1};

  Mat4 matrix() const;
  /// The position is exact. Where `matrix` shears, rotation and scale are the nearest fit. A
  /// mirroring matrix can be split in several ways; the signs of `scaleLike` choose one.
  static Transform nearestTo(const Mat4& matrix, Vec3 scaleLike = Vec3(1));
  bool operator==(const Transform&) const = default;
};

/// Whether each axis of `a` is that of `b`, to within rounding.
bool haveSameAxes(const Mat4& a, const Mat4& b);

/// Two transforms whose product, outer times inner, is `matrix`, even if that shears.
std::array<Transform, 2> splitShear(const Mat4& matrix);

/// The rotation that turns +Y to `forward` and keeps +Z as close to `up` as it can be.
Quat facing(Vec3 forward, Vec3 up = kUp);

}  // namespace hangar
