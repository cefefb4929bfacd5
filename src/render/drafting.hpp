#pragma once

#include <array>

namespace hangar {

/// How coarsely a picture is drawn.
struct Coarseness {
  float scale = 1;   ///< Scales the sides of the picture and of the sun's shadow maps.
  int cascades = 3;  ///< With fewer, the sun's shadows end nearer.
  int smallPictureTurn =
      1;  ///< A picture beside a much larger one is drawn only once in this many frames.
};

/// While frames are slow, pictures that move are drawn as drafts: without anti-aliasing, and then
/// ever coarser. This chooses how far that goes.
class Drafting {
 public:
  /// Level 0 is no draft.
  static constexpr std::array<Coarseness, 5> kLevels{
      {{}, {}, {0.7F, 3, 2}, {0.5F, 2, 3}, {0.35F, 1, 6}}};

  bool allowed = true;

  int level() const { return allowed ? level_ : 0; }
  /// Takes in how long a frame took whose scene pictures were of this level.
  void note(int drawnLevel, float milliseconds);

 private:
  int level_ = 0;
  int slowFrames_ = 0;  ///< In a row.
  int quickFrames_ = 0;
};

}  // namespace hangar
