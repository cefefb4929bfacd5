#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "core/geometry.hpp"
#include "model/effect_output.hpp"
#include "parkan/effect/effect.hpp"
#include "parkan/effect/effect_space.hpp"
#include "parkan/effect/effect_time.hpp"
#include "parkan/effect/particle_stream.hpp"

namespace hangar::parkan {

struct EffectOptions {
  std::uint32_t seed = 0;  ///< Any value. The same seed and the same calls give the same particles.
  /// For an effect on its own: it starts switched on and never ends, a mode that needs an owner
  /// sweeps t from 0 to 1 again and again, and beams without an anchor start 50 units along -X.
  bool preview = false;
};

/// One running effect. It shows nothing until the first `advance`, which may be of 0 seconds.
class EffectInstance {
 public:
  explicit EffectInstance(std::shared_ptr<const Effect> effect, EffectOptions options = {});

  /// Restarts the clock in another mode.
  void start(TimeMode mode);
  /// Once the current run is over, the clock restarts in the effect's own mode.
  void release() { releasing_ = true; }
  /// While it is off its clock stands still, and it gives no shapes, lights or sounds.
  void switchOn(bool on) { on_ = on; }

  /// A long step is cut into short ones, so a new instance can be taken straight to any time, at a
  /// cost that has a limit.
  void advance(double seconds, const Placement& placement, const EffectInputs& inputs = {});

  const Effect& effect() const { return *effect_; }
  TimeMode mode() const { return mode_; }
  double seconds() const { return seconds_; }  ///< Since the last start.
  float t() const { return t_; }
  bool isOn() const { return on_; }
  /// It has reached its end under `kDeleteAtEnd`, and gives nothing more but its last one-shots.
  bool ended() const { return ended_; }
  /// It has been advanced, is on, has not ended, and its carrier does not hide it.
  bool active() const { return placed_ && on_ && !ended_ && !hidden_; }

  // Each of these three appends.
  void shapes(Vec3 camera, EffectShapes& out) const;
  void lights(std::vector<EffectLight>& out) const;
  /// Any playing sound of this instance that is not appended to `out` should stop.
  void sounds(std::vector<EffectSound>& out) const;

  /// Encloses the shapes of this moment for every camera. Empty if there can be none.
  Box bound() const;
  /// The point whose visibility counts, if the effect has an overlay or `kHiddenWithProbe`.
  std::optional<Vec3> probe() const;

 private:
  class Painter;
  struct Stream {
    std::size_t command;
    ParticleStream particles;
  };
  struct OneShot {
    std::size_t command;
    std::uint32_t triggers = 0;
  };

  void step(double seconds, const Placement& placement, const EffectInputs& inputs);
  void place(const Placement& placement);
  /// Returns whether a cycle has come round.
  bool runClock(double seconds);
  /// Whether a preview stands in for the owner.
  bool sweeps() const { return options_.preview && !runsOnClock(mode_); }
  /// Of a mode that repeats, or else 0.
  double period() const;
  void triggerOneShots(bool wrapped);
  /// The random numbers for one wave of a burst, or for a stream.
  Random drawsFor(std::size_t command, std::uint32_t wave = 0) const;
  /// Random numbers that stay the same for a tenth of a second.
  Random noise(std::size_t which) const;

  std::shared_ptr<const Effect> effect_;
  EffectOptions options_;
  TimeMode mode_;
  double seconds_ = 0;
  double age_ = 0;  ///< Since creation.
  float base_ = 0;
  float t_ = 0;
  float soundT_ = 0;
  Placement placement_;
  EffectSpace space_;
  Vec3 beamStart_{0};
  std::vector<Stream> streams_;
  std::vector<OneShot> oneShots_;
  bool on_;
  bool placed_ = false;
  bool hidden_ = false;
  bool releasing_ = false;
  bool ended_ = false;
};

}  // namespace hangar::parkan
