#include "core/frustum.hpp"

#include <algorithm>

namespace hangar {
namespace {

Columns inLanes(Mat4 planes) {
  for (int index = 0; index < 4; ++index) {
    planes[index] /= std::max(glm::length(Vec3(planes[index])), 1e-20F);
  }
  return std::bit_cast<Columns>(glm::transpose(planes));
}

}  // namespace

// Gribb and Hartmann: the planes are sums and differences of the matrix's rows.
Frustum::Frustum(const Mat4& worldToClip) {
  const Mat4 rows = glm::transpose(worldToClip);
  const Vec4 nearPlane = rows[3] + rows[2];
  const Vec4 farPlane = rows[3] - rows[2];
  sides_ = inLanes({rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]});
  ends_ = inLanes({nearPlane, farPlane, nearPlane, farPlane});
}

}  // namespace hangar
