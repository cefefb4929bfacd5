#pragma once

#include <algorithm>
#include <cmath>

#include "scene/nodes/model.hpp"

namespace hangar {

/// Turns +Y to the front of what `node` shows, which for an imported model is -Y. It is its own
/// inverse.
inline Quat frontOf(const Spatial& node) {
  constexpr Quat kHalfTurn{0, 0, 0, 1};
  const auto* model = node.as<Model>();
  const model::Mesh* mesh = model != nullptr ? model->mesh() : nullptr;
  return mesh != nullptr && !mesh->hasTimeline() ? kHalfTurn : kNoRotation;
}

/// Counter-clockwise from +Y.
inline float headingOf(Vec3 direction) { return std::atan2(-direction.x, direction.y); }

/// Goes from `value` towards `goal`, by `most` at most.
inline float approach(float value, float goal, float most) {
  return value + std::clamp(goal - value, -most, most);
}

}  // namespace hangar
