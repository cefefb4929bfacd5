#pragma once

// The world is right-handed with Z up, and one unit is about a metre. Things face +Y, with +X on
// their right. Vectors are columns, so `a * b` applies b first. Angles are radians unless the name
// says degrees. Pixels count from the top left. Colours are stored values, never linearised.

#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace hangar {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Vec4 = glm::vec4;
using Quat = glm::quat;
using Mat3 = glm::mat3;
using Mat4 = glm::mat4;
using Size = glm::ivec2;

constexpr Vec3 kRight{1, 0, 0};
constexpr Vec3 kForward{0, 1, 0};
constexpr Vec3 kUp{0, 0, 1};
constexpr Quat kNoRotation{1, 0, 0, 0};

inline Vec3 transformPoint(const Mat4& matrix, Vec3 point) { return matrix * Vec4(point, 1); }
inline Vec3 transformVector(const Mat4& matrix, Vec3 vector) { return matrix * Vec4(vector, 0); }

/// `vector` at unit length, or `otherwise` when it has no direction.
inline Vec3 unitOr(Vec3 vector, Vec3 otherwise) {
  const float length = glm::length(vector);
  return length > 1e-12F ? vector / length : otherwise;
}

}  // namespace hangar
