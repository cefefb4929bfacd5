#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// A named place on a model: a muzzle, a wheel, the anchor of an effect.
struct ControlPoint {
  std::string name{};
  std::uint32_t flags = 0;
  /// As stored: the model is another file, and retail points name nodes that it lacks.
  std::int32_t node = 0;
  std::int32_t damageNode = 0;
  Vec3 position{0};
  Vec3 direction{0};  ///< Its length is data, such as that of a barrel.

  bool operator==(const ControlPoint&) const = default;
};

Result<std::vector<ControlPoint>> readControlPoints(Bytes payload);
Result<Buffer> writeControlPoints(std::span<const ControlPoint> points);

/// The point under the `matrices` of `poseOnTimeline`. A node that is out of range counts as node
/// 0.
Ray placeControlPoint(const ControlPoint& point, std::span<const Mat4> matrices);

}  // namespace hangar::parkan
