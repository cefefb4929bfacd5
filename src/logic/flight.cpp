#include "logic/flight.hpp"

#include <algorithm>

namespace hangar::logic {
namespace {

using Edge = Waypoint::Edge;
using Wait = Waypoint::Wait;

float turnRateOf(const Waypoint& point) {
  return point.wait == Wait::FlyAround && point.orbitSeconds > 0
             ? glm::two_pi<float>() / point.orbitSeconds
             : 0;
}

Vec3 eyeAfter(const Waypoint& point, float seconds) {
  return point.target +
         glm::angleAxis(turnRateOf(point) * seconds, kUp) * (point.eye - point.target);
}

Vec3 legVelocity(std::span<const Waypoint> flight, std::size_t from) {
  if (from + 1 >= flight.size() || flight[from].edge == Edge::Jump ||
      flight[from].travelSeconds <= 0)
    return Vec3(0);
  return (flight[from + 1].eye - flight[from].eye) / flight[from].travelSeconds;
}

/// The eye's velocity, `seconds` after it has arrived at waypoint `index`.
Vec3 velocityAt(std::span<const Waypoint> flight, std::size_t index, float seconds) {
  const Waypoint& point = flight[index];
  if (point.wait != Wait::Continuous || point.waitSeconds > 0 || index == 0) {
    return glm::cross(kUp, eyeAfter(point, seconds) - point.target) * turnRateOf(point);
  }
  const Vec3 before = legVelocity(flight, index - 1);
  const Vec3 after = legVelocity(flight, index);
  if (point.edge == Edge::Linear) return after;
  if (flight[index - 1].edge == Edge::Linear) return before;
  const Vec3 between = unitOr(unitOr(before, Vec3(0)) + unitOr(after, Vec3(0)), Vec3(0));
  return between * (glm::length(before) + glm::length(after)) / 2.0F;
}

Moment onLeg(std::span<const Waypoint> flight, std::size_t index, float share) {
  const Waypoint& from = flight[index];
  const Waypoint& to = flight[index + 1];
  const Vec3 start = eyeAfter(from, from.waitSeconds);
  if (from.edge != Edge::Spline) {
    if (from.edge == Edge::Jump) share = share < 0.5F ? 0 : 1;
    return {glm::mix(start, to.eye, share), glm::mix(from.target, to.target, share), index};
  }
  const float eased = glm::smoothstep(0.0F, 1.0F, share);
  const Vec3 bend = velocityAt(flight, index, from.waitSeconds) * (1 - share) -
                    velocityAt(flight, index + 1, 0) * share;
  return {glm::mix(start, to.eye, eased) + bend * share * (1 - share) * from.travelSeconds,
          glm::mix(from.target, to.target, eased), index};
}

}  // namespace

float durationOf(std::span<const Waypoint> flight) {
  float seconds = 0;
  for (const Waypoint& point : flight) seconds += point.waitSeconds + point.travelSeconds;
  return seconds;
}

Moment momentOf(std::span<const Waypoint> flight, float seconds) {
  for (std::size_t index = 0;; ++index) {
    const Waypoint& point = flight[index];
    if (seconds < point.waitSeconds || index + 1 == flight.size()) {
      return {eyeAfter(point, std::min(seconds, point.waitSeconds)), point.target, index};
    }
    seconds -= point.waitSeconds;
    if (seconds < point.travelSeconds) return onLeg(flight, index, seconds / point.travelSeconds);
    seconds -= point.travelSeconds;
  }
}

}  // namespace hangar::logic
