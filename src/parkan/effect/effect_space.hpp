#pragma once

#include "core/math.hpp"
#include "parkan/effect/effect.hpp"

namespace hangar::parkan {

/// Where an effect stands. X is its main axis, and the lengths of the axes count. The default is
/// the frame about +Z, which suits an effect on its own.
struct Placement {
  Vec3 origin{0};
  Mat3 axes{kUp, kRight, kForward};
  float size = 1;

  /// The frame about a direction, with axes of unit length. No direction counts as +Z.
  static Placement about(Vec3 origin, Vec3 direction, float size = 1);
  /// After `matrix`. Its overall scale goes into `size`, so that streams and beams take it too.
  Placement transformed(const Mat4& matrix) const;
};

/// The game's choice of a vector at right angles to `direction`. It is not always of unit length.
Vec3 sideOf(Vec3 direction);

/// A placement with the effect's own scale worked in.
struct EffectSpace {
  Vec3 origin{0};
  Mat3 axes{1};

  static EffectSpace of(const Placement& placement, Vec3 scale);
  Vec3 toWorld(Vec3 point) const { return origin + axes * point; }
  /// As the game does it, which is the inverse only while the axes are at right angles.
  Vec3 toLocal(Vec3 point) const;
};

/// Where a sprite's x, y and z point in effect space. `toCamera` starts at the sprite.
Mat3 orient(Orientation orientation, Vec3 direction, Vec3 toCamera);

}  // namespace hangar::parkan
