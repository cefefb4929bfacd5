#pragma once

#include <cstdint>
#include <optional>

#include "core/math.hpp"
#include "parkan/effect/effect.hpp"

namespace hangar::parkan {

/// The game's generator. A seed of 0 gives nothing but zeros.
class Random {
 public:
  explicit Random(std::uint32_t seed)
      : low_(static_cast<std::uint16_t>(seed)), high_(static_cast<std::uint16_t>(seed >> 16)) {}
  /// One of many unrelated sequences for any seed, 0 included.
  static Random branch(std::uint32_t seed, std::uint32_t which);

  std::uint16_t next() {
    low_ = static_cast<std::uint16_t>((low_ << 1) ^ high_);
    high_ = static_cast<std::uint16_t>((high_ >> 1) ^ low_);
    return high_;
  }
  /// From 0 to just under 1.
  float fraction() { return static_cast<float>(next()) / 65536; }
  /// Within half of `spread` either way.
  float jitter(float spread) { return (fraction() - 0.5F) * spread; }
  Vec3 jitter(Vec3 spread) { return {jitter(spread.x), jitter(spread.y), jitter(spread.z)}; }

 private:
  std::uint16_t low_;
  std::uint16_t high_;
};

/// A velocity or an angular velocity in the owner's own axes, and the most that it can be.
struct Motion {
  Vec3 value{0};
  Vec3 limit{1};
};

/// What an effect can learn of whatever carries it. The defaults are an intact owner at rest.
struct EffectInputs {
  enum class Carrier : std::uint8_t { Shown, Damaged, Hidden };

  float outside = 0;       ///< The value of mode 0.
  float nodePosition = 0;  ///< Of the driving node; see `nodePosition` in `attachment.hpp`.
  float nodeValue = 1;     ///< Mode 13 gives 1 minus this.
  float life = 1;          ///< The share that remains.
  Motion velocity{};
  Motion spin{};
  bool stateBit = false;  ///< Of `kZeroWhileClear` and `kZeroWhileSet`. Nothing known sets it.
  Carrier carrier = Carrier::Shown;
  std::optional<Vec3> anchor{};    ///< In the world: where beams start, such as a muzzle.
  std::optional<float> forcedT{};  ///< Overrides the mode and the flags, for a preview's slider.
};

/// Whether the mode needs nothing but the clock.
bool runsOnClock(TimeMode mode);

/// The value of `mode`, `seconds` after the start. Modes 16 and 17 use their `previous` value.
float baseValue(const Effect& effect, TimeMode mode, double seconds, const EffectInputs& inputs,
                float previous = 0);
/// Turns a `baseValue` into t, under the effect's flags. `noise` counts only with `kNoisyTime`.
float coefficient(const Effect& effect, float base, double seconds, const EffectInputs& inputs,
                  float noise = 0);

}  // namespace hangar::parkan
