#include "model/clip.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>

#include "core/simd.hpp"

namespace hangar::model {
namespace {

Quat rotationAt(std::span<const float> value) { return {value[3], value[0], value[1], value[2]}; }

/// Spherical interpolation along the shorter arc.
Quat slerpShort(Quat from, Quat to, float share) {
  const float dot = glm::dot(from, to);
  const Lanes ratios = sineRatios(Lanes{1 - share, share}, std::min(std::abs(dot), 1.0F));
  return from * ratios[0] + to * std::copysign(ratios[1], dot);
}

}  // namespace

// The formulas are those of appendix C of the glTF 2.0 specification.
void Channel::sample(float seconds, std::span<float> value) const {
  const std::size_t count = width();
  assert(value.size() >= count);
  const bool cubic = interpolation == Interpolation::CubicSpline;
  const auto keyAt = [&](std::size_t key) {
    return std::span(values).subspan((cubic ? 3 * key + 1 : key) * count, count);
  };
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
  const std::span from = keyAt(std::max(next, 1UZ) - 1);
  std::ranges::copy(from, value.begin());

  const bool between = next > 0 && next < times.size() && interpolation != Interpolation::Step;
  const float span = between ? times[next] - times[next - 1] : 0;
  const float t = between ? (seconds - times[next - 1]) / span : 0;
  const bool turns = between && !cubic && property == Property::Rotation;
  for (std::size_t i = 0; between && !turns && i < count; ++i) {
    value[i] = glm::mix(from[i], keyAt(next)[i], cubic ? t * t * (3 - 2 * t) : t);
    if (!cubic) continue;
    const float leaving = values[(3 * next - 1) * count + i];
    const float arriving = values[3 * next * count + i];
    value[i] += span * t * (1 - t) * ((1 - t) * leaving - t * arriving);
  }
  if (property != Property::Rotation) return;
  const Quat turn = glm::normalize(turns ? slerpShort(rotationAt(from), rotationAt(keyAt(next)), t)
                                         : rotationAt(value));
  std::ranges::copy(std::array{turn.x, turn.y, turn.z, turn.w}, value.begin());
}

float Channel::largest(std::size_t part) const {
  constexpr float kPeakTangentWeight = 4.0F / 27;  // The peak of t (1 - t)².
  const std::size_t count = width();
  const auto sizeOf = [&](std::size_t index) { return std::abs(values[index * count + part]); };
  float value = 0;
  float overshoot = 0;
  const bool cubic = interpolation == Interpolation::CubicSpline;
  for (std::size_t key = 0; key < times.size(); ++key) {
    value = std::max(value, sizeOf(cubic ? 3 * key + 1 : key));
    if (!cubic || key == 0) continue;
    overshoot = std::max(overshoot,
                         (times[key] - times[key - 1]) * (sizeOf(3 * key - 1) + sizeOf(3 * key)));
  }
  return value + kPeakTangentWeight * overshoot;
}

}  // namespace hangar::model
