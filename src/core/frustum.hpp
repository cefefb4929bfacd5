#pragma once

#include <limits>

#include "core/geometry.hpp"
#include "core/simd.hpp"

namespace hangar {

class Frustum {
 public:
  explicit Frustum(const Mat4& worldToClip);

  /// May say yes near a corner; never says no to something inside.
  bool touches(const Sphere& sphere) const {
    const auto clears = [&sphere](const Columns& planes) {
      const auto [x, y, z, offset] = planes;
      const Vec3 centre = sphere.centre;
      return x * centre.x + y * centre.y + z * centre.z + offset >= -sphere.radius;
    };
    return __builtin_reduce_and(clears(sides_) & clears(ends_)) != 0;
  }
  bool contains(const Sphere& sphere) const { return touches({sphere.centre, -sphere.radius}); }

  /// Holds all that would enter this frustum by moving along `direction`, and a little more.
  Frustum reachedAlong(Vec3 direction) const {
    Frustum wider = *this;
    for (Columns* planes : {&wider.sides_, &wider.ends_}) {
      auto& [x, y, z, offset] = *planes;
      const auto inwards = x * direction.x + y * direction.y + z * direction.z;
      for (int lane = 0; lane < 4; ++lane) {
        if (inwards[lane] > 0) offset[lane] = std::numeric_limits<float>::infinity();
      }
    }
    return wider;
  }

 private:
  /// A plane in each lane.
  Columns sides_;
  Columns ends_;
};

}  // namespace hangar
