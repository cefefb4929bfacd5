#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/math.hpp"

// What a node's property shows of a record's field, which may hold anything. The export leaves a
// field alone for as long as its property still shows exactly that.
namespace hangar {

inline Vec3 shownPoint(Vec3 stored) {
  constexpr float kFar = 1e9F;
  return glm::all(glm::lessThanEqual(glm::abs(stored), Vec3(kFar))) ? stored : Vec3(0);
}

/// A trip through a group's space rounds a point, and that must not count as an edit.
inline bool isSamePoint(Vec3 a, Vec3 b) { return glm::distance(a, b) < 5e-4F; }

inline float shownRadius(float stored) { return stored >= 0 ? std::min(stored, 1e6F) : 0; }

inline float shownAmount(float stored) { return stored >= 0 && std::isfinite(stored) ? stored : 0; }

inline int shownMinds(std::uint32_t stored) {
  return static_cast<int>(std::min<std::uint32_t>(stored, 1'000'000));
}

}  // namespace hangar
