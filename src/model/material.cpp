#include "model/material.hpp"

#include <cmath>

namespace hangar::model {
namespace {

Look unblended(const Material& material, std::size_t phase) {
  return {phase, material.phases[phase].colours};
}

Look stillLook(const Material& material, std::size_t track) {
  const bool hasKey = track < material.tracks.size() && !material.tracks[track].keys.empty();
  return unblended(material, hasKey ? material.tracks[track].keys.front().phase : 0);
}

/// Samples `track` at `time`, which runs from 0 to the track's period. The period wraps to 0.
Look lookWithin(const Material& material, const Track& track, double time) {
  const std::vector<TrackKey>& keys = track.keys;
  if (time >= keys.back().endMs) time = 0;
  std::size_t current = 0;
  while (keys[current].endMs <= time) ++current;
  const double start = current == 0 ? 0 : keys[current - 1].endMs;
  const auto share = static_cast<float>((time - start) / (keys[current].endMs - start));

  Look look = unblended(material, keys[current].phase);
  const Colours& next = material.phases[keys[(current + 1) % keys.size()].phase].colours;
  const auto blend = [&](std::uint32_t bit, auto field) {
    if ((track.mask & bit) != 0)
      look.colours.*field = glm::mix(look.colours.*field, next.*field, share);
  };
  blend(Track::kAmbient, &Colours::ambient);
  blend(Track::kDiffuse, &Colours::diffuse);
  blend(Track::kSpecular, &Colours::specular);
  blend(Track::kEmissive, &Colours::emissive);
  blend(Track::kOpacity, &Colours::opacity);
  return look;
}

/// The finaliser of SplitMix64.
std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
  return value ^ (value >> 31);
}

}  // namespace

Look lookAt(const Material& material, std::size_t track, double timeMs, std::uint32_t seed) {
  if (!isAnimated(material, track)) return stillLook(material, track);
  const Track& played = material.tracks[track];
  const std::uint16_t period = played.keys.back().endMs;
  const double elapsed = std::fmin(std::fmax(timeMs, 0.0), 1e15);

  double time = std::fmod(elapsed, period);
  if (played.mode == TrackMode::PingPong && std::fmod(elapsed, 2.0 * period) >= period) {
    time = period - time;
  } else if (played.mode == TrackMode::Once && elapsed >= period) {
    return unblended(material, played.keys.back().phase);
  } else if (played.mode == TrackMode::Random) {
    time = static_cast<double>(scramble(static_cast<std::uint64_t>(elapsed) + scramble(seed)) %
                               period);
  }
  return lookWithin(material, played, time);
}

Look lookAtFraction(const Material& material, std::size_t track, float fraction) {
  if (!isAnimated(material, track)) return stillLook(material, track);
  const Track& played = material.tracks[track];
  const double share = fraction >= 0 && fraction <= 1 ? static_cast<double>(fraction) : 0.5;
  return lookWithin(material, played, share * played.keys.back().endMs);
}

bool isAnimated(const Material& material, std::size_t track) {
  if (track >= material.tracks.size()) return false;
  const std::vector<TrackKey>& keys = material.tracks[track].keys;
  return keys.size() > 1 && keys.back().endMs > 0;
}

}  // namespace hangar::model
