#include "parkan/effect/effect_time.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar::parkan {
namespace {

/// The finaliser of MurmurHash3.
std::uint32_t scrambled(std::uint32_t value) {
  value = (value ^ (value >> 16)) * 0x85EBCA6B;
  value = (value ^ (value >> 13)) * 0xC2B2AE35;
  return value ^ (value >> 16);
}

/// The elapsed time as a multiple of the effect's duration, known as u.
double runs(const Effect& effect, double seconds) {
  return effect.duration > 0 ? std::min(seconds / effect.duration, 1e15) : 1;
}

float ratio(float value, float limit) { return limit == 0 ? 0 : value / limit; }

float shareOf(const Motion& motion) {
  return ratio(glm::length(motion.value), glm::length(motion.limit));
}

/// Value over limit on the axis that `mode` selects. The X, Y and Z modes are consecutive, starting
/// at `forX`.
float shareOf(const Motion& motion, TimeMode mode, TimeMode forX) {
  const auto axis = static_cast<int>(std::to_underlying(mode) - std::to_underlying(forX));
  return ratio(motion.value[axis], motion.limit[axis]);
}

/// Unlike std::clamp, this turns a NaN into 0.
float saturated(float value) { return std::fmin(std::fmax(value, 0.0F), 1.0F); }

}  // namespace

Random Random::branch(std::uint32_t seed, std::uint32_t which) {
  // Set a bit in the high half: from such a state the generator never reaches zero.
  return Random(scrambled(scrambled(seed) + which + 1) | 0x10000);
}

bool runsOnClock(TimeMode mode) { return mode >= TimeMode::Once && mode <= TimeMode::Backwards; }

float baseValue(const Effect& effect, TimeMode mode, double seconds, const EffectInputs& inputs,
                float previous) {
  using enum TimeMode;
  const double u = runs(effect, seconds);
  const float n = inputs.nodePosition;
  switch (mode) {
    case Outside:
      break;
    case Once:
      return static_cast<float>(u);
    case Loop:
      return static_cast<float>(u - std::floor(u));
    case Backwards:
      return static_cast<float>(1 - u);
    case NodePosition:
      return n;
    case Speed:
      return shareOf(inputs.velocity);
    case SpeedX:
    case SpeedY:
    case SpeedZ:
      return shareOf(inputs.velocity, mode, SpeedX);
    case Spin:
      return shareOf(inputs.spin);
    case SpinX:
    case SpinY:
    case SpinZ:
      return shareOf(inputs.spin, mode, SpinX);
    case NodeValue:
      return 1 - inputs.nodeValue;
    case LifeLost:
      return 1 - inputs.life;
    case SpeedOrSpin:
      return std::max(shareOf(inputs.velocity), shareOf(inputs.spin));
    case NodeRising:
      return n == 0 ? 0 : std::max(n, previous);
    case NodeFalling:
      return n == 1 ? 1 : std::min(n, previous);
  }
  return inputs.outside;
}

float coefficient(const Effect& effect, float base, double seconds, const EffectInputs& inputs,
                  float noise) {
  if (inputs.forcedT) return saturated(*inputs.forcedT);
  if (effect.has(inputs.stateBit ? Effect::kZeroWhileSet : Effect::kZeroWhileClear)) return 0;
  float t = base;
  if (effect.has(Effect::kTimesClock)) t *= static_cast<float>(runs(effect, seconds));
  if (effect.has(Effect::kFold)) t = 1 - std::abs(2 * t - 1);
  if (effect.has(Effect::kNoisyTime)) t += noise;
  return saturated(t);
}

}  // namespace hangar::parkan
