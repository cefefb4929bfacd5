#include "core/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <glm/gtx/pca.hpp>

namespace hangar {
namespace {

std::optional<float> ahead(float distance) {
  return std::isfinite(distance) && distance >= 0 ? std::optional(distance) : std::nullopt;
}

/// Normalises `axes`. An axis that a zero scale has collapsed gets a substitute direction.
Mat3 directionsOf(const Mat3& axes) {
  Mat3 unit(1);
  for (int i = 0; i < 3; ++i) {
    unit[i] = unitOr(axes[i], unitOr(glm::cross(axes[(i + 1) % 3], axes[(i + 2) % 3]), unit[i]));
  }
  return std::abs(glm::determinant(unit)) > 1e-6F ? unit : Mat3(1);
}

/// The polar decomposition by Higham's iteration: average the matrix with its inverse transpose.
Mat3 nearestRotation(Mat3 axes) {
  constexpr int kSteps = 24;
  for (int step = 0; step < kSteps; ++step) {
    axes = (axes + glm::transpose(glm::inverse(axes))) / 2.0F;
  }
  return axes;
}

}  // namespace

Vec3 Box::corner(int index) const {
  return glm::mix(min, max, glm::bvec3(index & 1, index & 2, index & 4));
}

void Box::include(Vec3 point) { include(Box{point, point}); }

void Box::include(const Box& other) {
  min = glm::min(min, other.min);
  max = glm::max(max, other.max);
}

Box Box::transformed(const Mat4& matrix) const {
  Box result;
  if (empty()) return result;
  for (int index = 0; index < 8; ++index) result.include(transformPoint(matrix, corner(index)));
  return result;
}

Sphere Sphere::around(const Box& box) {
  return box.empty() ? Sphere{} : Sphere{box.centre(), glm::length(box.size()) / 2};
}

Sphere Sphere::transformed(const Mat4& matrix) const {
  // Gershgorin's bound on the largest stretch, which is exact when the axes are at right angles.
  const Vec3 x = matrix[0];
  const Vec3 y = matrix[1];
  const Vec3 z = matrix[2];
  const float xy = std::abs(glm::dot(x, y));
  const float yz = std::abs(glm::dot(y, z));
  const float zx = std::abs(glm::dot(z, x));
  const float stretchSquared =
      std::max({glm::dot(x, x) + xy + zx, glm::dot(y, y) + xy + yz, glm::dot(z, z) + yz + zx});
  return {transformPoint(matrix, centre), radius * std::sqrt(stretchSquared)};
}

Ray Ray::transformed(const Mat4& matrix) const {
  return {transformPoint(matrix, origin), transformVector(matrix, direction)};
}

std::optional<float> Ray::hit(const Sphere& sphere) const {
  const float lengthSquared = glm::dot(direction, direction);
  const float closest = glm::dot(sphere.centre - origin, direction) / lengthSquared;
  const Vec3 miss = at(closest) - sphere.centre;
  const float depthSquared = (sphere.radius * sphere.radius - glm::dot(miss, miss)) / lengthSquared;
  if (depthSquared < 0) return std::nullopt;
  const float depth = std::sqrt(depthSquared);
  return ahead(closest >= depth ? closest - depth : closest + depth);
}

std::optional<float> Ray::hitPlane(Vec3 point, Vec3 normal) const {
  const float approach = glm::dot(direction, normal);
  if (approach == 0) return std::nullopt;
  return ahead(glm::dot(point - origin, normal) / approach);
}

// Möller and Trumbore, "Fast, minimum storage ray-triangle intersection".
std::optional<float> Ray::hitTriangle(Vec3 a, Vec3 b, Vec3 c) const {
  const Vec3 ab = b - a;
  const Vec3 ac = c - a;
  const Vec3 across = glm::cross(direction, ac);
  const float determinant = glm::dot(ab, across);
  if (determinant == 0) return std::nullopt;
  const Vec3 offset = origin - a;
  const Vec3 along = glm::cross(offset, ab);
  const float u = glm::dot(offset, across) / determinant;
  const float v = glm::dot(direction, along) / determinant;
  constexpr float kSeam = 1e-5F;  // So that no ray slips between two triangles.
  if (u < -kSeam || v < -kSeam || u + v > 1 + kSeam) return std::nullopt;
  return ahead(glm::dot(ac, along) / determinant);
}

bool encloses(std::span<const Vec3> polygon, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i];
    const Vec2 b = polygon[(i + 1) % polygon.size()];
    if ((a.y > point.y) == (b.y > point.y)) continue;
    inside ^= point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
  }
  return inside;
}

bool PixelRect::contains(Vec2 point) const {
  return glm::all(glm::greaterThanEqual(point, Vec2(origin))) &&
         glm::all(glm::lessThan(point, Vec2(origin + size)));
}

Mat4 Transform::matrix() const {
  const Mat3 axes = glm::mat3_cast(rotation);
  return {Vec4(axes[0] * scale.x, 0), Vec4(axes[1] * scale.y, 0), Vec4(axes[2] * scale.z, 0),
          Vec4(position, 1)};
}

Transform Transform::nearestTo(const Mat4& matrix, Vec3 scaleLike) {
  const Mat3 axes(matrix);
  Mat3 turn = directionsOf(axes);
  for (int i = 0; i < 3; ++i) turn[i] *= std::copysign(1.0F, scaleLike[i]);
  if (glm::determinant(turn) < 0) turn[0] = -turn[0];
  turn = nearestRotation(turn);
  return {.position = matrix[3],
          .rotation = glm::normalize(glm::quat_cast(turn)),
          .scale = {glm::dot(turn[0], axes[0]), glm::dot(turn[1], axes[1]),
                    glm::dot(turn[2], axes[2])}};
}

bool haveSameAxes(const Mat4& a, const Mat4& b) {
  constexpr float kRounding = 2e-5F;
  return std::ranges::all_of(std::array{0, 1, 2}, [&](int axis) {
    return glm::distance(a[axis], b[axis]) <= kRounding * glm::length(b[axis]);
  });
}

// Singular value decomposition: along the eigenvectors of transpose(M) * M, M only scales.
std::array<Transform, 2> splitShear(const Mat4& matrix) {
  const glm::dmat3 axes{Mat3(matrix)};
  const double size = glm::length(axes[0]) + glm::length(axes[1]) + glm::length(axes[2]);
  glm::dvec3 values;
  glm::dmat3 vectors(1);
  // Scale the matrix up first: glm's tolerance is absolute, and suits numbers well above 1.
  std::ignore = glm::findEigenvaluesSymReal(glm::transpose(axes) * axes * (1e6 / (size * size)),
                                            values, vectors);
  if (glm::determinant(vectors) < 0) vectors[0] = -vectors[0];
  const Mat3 turn(vectors);
  return {Transform::nearestTo(matrix * Mat4(turn)),
          Transform{.rotation = glm::normalize(glm::quat_cast(glm::transpose(turn)))}};
}

Quat facing(Vec3 forward, Vec3 up) {
  const Vec3 y = unitOr(forward, kForward);
  const Vec3 x = unitOr(glm::cross(y, up), unitOr(kRight - y * y.x, kForward));
  return glm::quat_cast(Mat3(x, y, glm::cross(x, y)));
}

}  // namespace hangar
