#include "model/clip.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/checks.hpp"

namespace hangar::model {
namespace {

Vec4 valueAt(const Channel& channel, float seconds) {
  std::array<float, 4> value{};
  channel.sample(seconds, value);
  return std::bit_cast<Vec4>(value);
}

}  // namespace

TEST_CASE("A channel holds its ends, and steps or slides between its keys") {
  Channel channel{.times = {1, 3}, .values = {0, 0, 0, 4, 8, -4}};
  CHECK(valueAt(channel, 0) == Vec4(0));
  CHECK(valueAt(channel, 1.5F) == Vec4(1, 2, -1, 0));
  CHECK(valueAt(channel, 9) == Vec4(4, 8, -4, 0));
  channel.interpolation = Interpolation::Step;
  CHECK(valueAt(channel, 2.99F) == Vec4(0));
  CHECK(valueAt(channel, 3) == Vec4(4, 8, -4, 0));
}

TEST_CASE("Two keys at one time are a jump") {
  const Channel channel{
      .property = Channel::Property::Weights, .times = {0, 1, 1, 2}, .values = {0, 1, 5, 7}};
  CHECK(valueAt(channel, 0.5F).x == 0.5F);
  CHECK(valueAt(channel, 1).x == 5);
}

TEST_CASE("A rotation turns steadily, the short way round") {
  const float half = std::sqrt(0.5F);
  const Channel channel{.property = Channel::Property::Rotation,
                        .times = {0, 1},
                        .values = {0, 0, 0, 1, 0, 0, -half, -half}};
  const Vec4 value = valueAt(channel, 0.25F);
  CHECK(near(Quat(value.w, value.x, value.y, value.z), glm::angleAxis(glm::radians(22.5F), kUp)));
}

TEST_CASE("A cubic spline's tangents are in units a second, and may overshoot its keys") {
  const Channel channel{.property = Channel::Property::Weights,
                        .interpolation = Interpolation::CubicSpline,
                        .times = {0, 2},
                        .values = {99, 0, 3, -1, 1, 99}};
  CHECK(valueAt(channel, 0).x == 0);
  CHECK(valueAt(channel, 2).x == 1);
  CHECK(near(valueAt(channel, 1).x, 0.125 * 2 * 3 + 0.5 + 0.125 * 2));
  for (int step = 0; step <= 20; ++step) {
    CHECK(valueAt(channel, static_cast<float>(step) / 10).x <= channel.largest(0));
  }
}

}  // namespace hangar::model
