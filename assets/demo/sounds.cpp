#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include "effects.hpp"
#include "parkan/effect/effect_time.hpp"

namespace hangar::demo {
namespace {

constexpr int kRate = 22050;

float sine(float cycles) { return std::sin(2 * std::numbers::pi_v<float> * cycles); }

/// Noise with little above a pitch.
class Rumble {
 public:
  explicit Rumble(std::uint32_t seed) : random_(parkan::Random::branch(seed, 0)) {}

  float next(float hertz) {
    const float share = 1 - std::exp(-2 * std::numbers::pi_v<float> * hertz / kRate);
    once_ += share * (random_.jitter(2.0F) - once_);
    twice_ += share * (once_ - twice_);
    return twice_ / std::sqrt(share);  // About as loud at any pitch.
  }

 private:
  parkan::Random random_;
  float once_ = 0;
  float twice_ = 0;
};

using Wave = std::function<float(float seconds)>;

/// What `wave` gives after the end is faded into the start of a loop, so that it has no seam.
parkan::Sound record(float seconds, bool loops, const Wave& wave) {
  const auto frames = static_cast<std::size_t>(seconds * kRate);
  constexpr std::size_t kFade = kRate / 10;
  std::vector<float> levels(frames + kFade);
  for (std::size_t frame = 0; frame < levels.size(); ++frame) {
    levels[frame] = wave(static_cast<float>(frame) / kRate);
  }
  for (std::size_t frame = 0; frame < kFade; ++frame) {
    const float share = static_cast<float>(frame) / kFade;
    if (loops) {
      levels[frame] = std::lerp(levels[frames + frame], levels[frame], share);
    } else {
      levels[frames - 1 - frame] *= share;
    }
  }
  parkan::Sound sound{.rate = kRate};
  for (const float level : std::span(levels).first(frames)) {
    sound.samples.push_back(static_cast<std::int16_t>(std::tanh(level) * 30000));
  }
  return sound;
}

parkan::Sound hum() {
  return record(1, true, [air = Rumble(1)](float time) mutable {
    const float drone = sine(60 * time) + 0.6F * sine(121 * time) + 0.3F * sine(180 * time);
    return 0.07F * drone + 0.012F * sine(723 * time) + 0.09F * air.next(700);
  });
}

parkan::Sound fire() {
  return record(2, true,
                [roar = Rumble(2), snap = Rumble(3), luck = parkan::Random::branch(4, 0),
                 crackle = 0.0F](float) mutable {
                  crackle = luck.fraction() < 14.0F / kRate ? luck.fraction() : crackle * 0.99F;
                  return 0.3F * roar.next(160) + crackle * snap.next(4000);
                });
}

parkan::Sound beam() {
  return record(1.1F, false, [fizz = Rumble(5)](float time) mutable {
    // A pitch that dives from 1,900 Hz to 110.
    const float cycles = 110 * time + 200 * (1 - std::exp(-9 * time));
    const float tone = sine(cycles + 0.3F * sine(1.5F * cycles));
    return (0.45F * tone + 0.25F * fizz.next(3000)) * std::exp(-4 * time) *
           std::min(300 * time, 1.0F);
  });
}

parkan::Sound blast() {
  return record(2.2F, false, [roar = Rumble(6)](float time) mutable {
    const float thump = sine(32 * time + 9 * (1 - std::exp(-8 * time))) * std::exp(-4 * time);
    return 0.9F * thump +
           2.6F * roar.next(70 + 2400 * std::exp(-7 * time)) * std::exp(-2.2F * time);
  });
}

parkan::Sound coin() {
  return record(0.5F, false, [](float time) {
    return 0.35F * sine((time < 0.07F ? 988 : 1319) * time) * std::exp(-6 * time) *
           std::min(300 * time, 1.0F);
  });
}

}  // namespace

std::vector<Named<parkan::Sound>> makeSounds() {
  return {{"beam.wav", beam()},
          {"blast.wav", blast()},
          {"coin.wav", coin()},
          {"fire.wav", fire()},
          {"hum.wav", hum()}};
}

}  // namespace hangar::demo
