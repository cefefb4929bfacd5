#include "logic/flight.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hangar::logic {
namespace {

using Edge = Waypoint::Edge;

bool isAt(const Moment& moment, Vec3 eye) { return glm::distance(moment.eye, eye) < 0.01F; }

TEST_CASE("The briefing's camera arrives, waits and travels") {
  const std::array<Waypoint, 4> flight{{
      {.eye = {10, 0, 5},
       .edge = Edge::Linear,
       .wait = Waypoint::Wait::FlyAround,
       .travelSeconds = 2,
       .waitSeconds = 1,
       .orbitSeconds = 4},
      {.eye = {0, 30, 5}, .edge = Edge::Spline, .travelSeconds = 4},
      {.eye = {40, 30, 5}, .edge = Edge::Jump, .wait = Waypoint::Wait::Stay, .travelSeconds = 2},
      {.eye = {0, 0, 99}, .travelSeconds = 3},
  }};
  CHECK(durationOf(flight) == 12);
  CHECK(isAt(momentOf(flight, 1), {0, 10, 5}));  // A quarter of a circle, anticlockwise.
  CHECK(isAt(momentOf(flight, 2), {0, 20, 5}));
  CHECK(isAt(momentOf(flight, 3), {0, 30, 5}));
  CHECK(momentOf(flight, 4).eye.y > 31);  // The curve goes on as the line came.
  CHECK(isAt(momentOf(flight, 6.999F), {40, 30, 5}));
  CHECK(isAt(momentOf(flight, 7.9F), {40, 30, 5}));
  CHECK(isAt(momentOf(flight, 8.1F), {0, 0, 99}));
  CHECK(momentOf(flight, 50).waypoint == 3);
}

}  // namespace
}  // namespace hangar::logic
