#include "parkan/effect/effect_space.hpp"

namespace hangar::parkan {

Placement Placement::about(Vec3 origin, Vec3 direction, float size) {
  const Vec3 x = unitOr(direction, kUp);
  const Vec3 y = sideOf(x);
  return {origin, {x, y, glm::cross(x, y)}, size};
}

Placement Placement::transformed(const Mat4& matrix) const {
  const Mat3 linear(matrix);
  const float scale =
      (glm::length(linear[0]) + glm::length(linear[1]) + glm::length(linear[2])) / 3;
  return {transformPoint(matrix, origin), scale > 0 ? linear / scale * axes : axes, size * scale};
}

Vec3 sideOf(Vec3 direction) {
  if (direction.x == 0) return kRight;
  if (direction.y == 0) return kForward;
  const Vec3 side(-direction.y, direction.x, 0);
  return direction.z == 0 ? side : unitOr(side, kRight);
}

EffectSpace EffectSpace::of(const Placement& placement, Vec3 scale) {
  EffectSpace space{placement.origin, placement.axes};
  for (int i = 0; i < 3; ++i) space.axes[i] *= placement.size * scale[i];
  return space;
}

Vec3 EffectSpace::toLocal(Vec3 point) const {
  Vec3 local(0);
  for (int i = 0; i < 3; ++i) {
    const float squared = glm::dot(axes[i], axes[i]);
    if (squared > 1e-18F) local[i] = glm::dot(axes[i], point - origin) / squared;
  }
  return local;
}

Mat3 orient(Orientation orientation, Vec3 direction, Vec3 toCamera) {
  if (orientation == Orientation::Streak) {
    const Vec3 across = unitOr(glm::cross(toCamera, direction), sideOf(direction));
    return {direction, across, glm::cross(direction, across)};
  }
  const Vec3 normal = orientation == Orientation::Fixed ? direction : unitOr(toCamera, Vec3(0));
  const Vec3 side = sideOf(normal);
  return {side, glm::cross(normal, side), normal};
}

}  // namespace hangar::parkan
