#pragma once

#include <array>

#include "scene/viewpoint.hpp"

namespace hangar {

/// The world's axes in the top right corner of the picture, with a knob at each end.
struct OrientationGizmo {
  /// Clicking it looks at the scene from that side.
  struct Side {
    int axis;
    bool positive;

    Vec3 direction() const { return Mat3(positive ? 1 : -1)[axis]; }
    bool operator==(const Side&) const = default;
  };
  struct Knob {
    Side side;
    Vec2 pixel;
    float depth;  ///< From -1 at the front to 1 at the back.
  };

  static OrientationGizmo of(const Projector& projector, float pixelRatio);

  Vec2 centre{0};
  float radius = 0;  ///< 0 in a picture that is too small for it.
  float knobRadius = 0;
  std::array<Knob, 6> knobs{};  ///< From back to front.
};

}  // namespace hangar
