#include "parkan/effect/particle_stream.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar::parkan {
namespace {

constexpr float kShortestInterval = 0.001F;

/// One particle's end value: `channel.to` plus jitter. A stream draws the random number for z
/// first.
Vec3 jitteredEnd(const Channel& channel, Random& random) {
  Vec3 to = channel.to;
  for (int axis = 2; axis >= 0; --axis) to[axis] += random.jitter(channel.spread[axis]);
  return to;
}

}  // namespace

void ParticleStream::advance(const StreamLayer& layer, std::optional<float> progress,
                             double seconds, Vec3 from, const EffectSpace& space) {
  since_ += seconds;
  const bool wasFlowing = std::exchange(flowing_, progress && layer.ringSize > 0);
  if (!flowing_) return;
  const double before =
      std::exchange(interval_, std::max(layer.interval.at(*progress), kShortestInterval));
  if (!wasFlowing) {
    // The first particle leaves one interval after the window opens.
    newest_ += std::exchange(since_, 0) / before;
    return;
  }

  // Particles that the ring buffer would overwrite within this step are counted but not created.
  const double due = std::floor(since_ / interval_);
  const double births = std::min<double>(due, layer.ringSize);
  newest_ += due - births;
  since_ -= (due - births) * interval_;
  for (auto left = static_cast<std::int64_t>(births); left > 0; --left) {
    newest_ += 1;
    since_ -= interval_;
    const double back = seconds > 0 ? std::clamp(since_ / seconds, 0.0, 1.0) : 0;
    bear(layer, {glm::mix(space.origin, from, static_cast<float>(back)), space.axes});
  }
}

void ParticleStream::bear(const StreamLayer& layer, const EffectSpace& space) {
  const float draw = random_.fraction();
  const Particle particle{space, jitteredEnd(layer.position, random_),
                          jitteredEnd(layer.size, random_), draw, newest_};
  if (next_ == ring_.size()) {
    ring_.push_back(particle);
  } else {
    ring_[next_] = particle;
  }
  next_ = (next_ + 1) % layer.ringSize;
}

}  // namespace hangar::parkan
