#pragma once

#include "core/math.hpp"

// Noise that repeats once a unit. It is written in plain floats, since tests run it unoptimised.
namespace hangar {

/// From 0 to 1, and the same on every machine.
float chance(int first, int second = 0);

/// About -1 to 1: gradient noise of `cells` across, with finer octaves at half the strength each.
float fractal(Vec2 point, int cells, int octaves = 1, int seed = 0);
/// 0 to 1, with sharp crests.
float ridges(Vec2 point, int cells, int octaves, int seed = 0);

/// The nearest of scattered spots, after Worley.
struct Spot {
  Vec2 offset{0};  ///< From the spot, in cells.
  float distance = 2;
  float shade = 0;  ///< From 0 to 1, random for each spot.
};

Spot nearestSpot(Vec2 point, int cells);

/// 0 at `from`, and smoothly 1 at `to`, which may be the smaller.
float ramp(float from, float to, float value);

}  // namespace hangar
