#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "parkan/effect/effect.hpp"
#include "parkan/effect/effect_space.hpp"
#include "parkan/effect/effect_time.hpp"

namespace hangar::parkan {

/// The particles of one `StreamLayer`. The ring grows as they are born.
class ParticleStream {
 public:
  struct Particle {
    EffectSpace space;  ///< As it was at birth.
    Vec3 positionTo;
    Vec3 sizeTo;
    float draw;
    double born;  ///< In intervals.
  };

  explicit ParticleStream(Random random) : random_(random) {}

  /// Over these `seconds` the effect moved from `from` to `space`. `progress` is that of the
  /// window.
  void advance(const StreamLayer& layer, std::optional<float> progress, double seconds, Vec3 from,
               const EffectSpace& space);

  /// In no order. Those with an age above 1 are over.
  std::span<const Particle> particles() const { return ring_; }
  float ageOf(const Particle& particle, const StreamLayer& layer) const {
    return static_cast<float>((newest_ - particle.born + since_ / interval_) / layer.ringSize);
  }

 private:
  void bear(const StreamLayer& layer, const EffectSpace& space);

  Random random_;
  std::vector<Particle> ring_;
  std::size_t next_ = 0;
  double newest_ = 0;  ///< When the last was born, in intervals.
  double since_ = 0;   ///< Seconds since then.
  double interval_ = 1;
  bool flowing_ = false;
};

}  // namespace hangar::parkan
