#pragma once

#include <cstdint>
#include <span>

#include "core/math.hpp"

// The camera's flight through a briefing.
namespace hangar::logic {

struct Waypoint {
  /// How the camera leaves a waypoint.
  enum class Edge : std::uint8_t { Linear, Spline, Jump };
  enum class Wait : std::uint8_t { Continuous, Stay, FlyAround };

  Vec3 eye{0};
  Vec3 target{0};
  Edge edge = Edge::Spline;
  Wait wait = Wait::Continuous;
  float travelSeconds = 4;
  float waitSeconds = 0;
  float orbitSeconds = 20;
};

struct Moment {
  Vec3 eye{0};
  Vec3 target{0};
  std::size_t waypoint = 0;  ///< The last waypoint reached.
};

float durationOf(std::span<const Waypoint> flight);
/// The flight must have a waypoint.
Moment momentOf(std::span<const Waypoint> flight, float seconds);

}  // namespace hangar::logic
