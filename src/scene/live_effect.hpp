#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <tuple>

#include "assets/types/effect.hpp"
#include "parkan/effect/attachment.hpp"
#include "parkan/effect/effect_instance.hpp"
#include "scene/draw_items.hpp"

namespace hangar {

/// What an effect is. Another spec is another effect, which starts afresh.
struct EffectSpec {
  /// On a model, which then decides where it is and what it is told.
  struct Mount {
    DrawItems::Index item = 0;
    parkan::Attachment attachment{};
  };

  NodeId node = 0;
  assets::Shared<assets::Effect> effect{};
  assets::Shared<assets::Explosion> explosion{};  ///< In place of `effect`.
  parkan::Blast blast{};  ///< What explodes, before `EffectControls::world`.
  std::optional<Mount> mount{};
  std::uint32_t seed = 0;
  std::optional<parkan::TimeMode> mode{};  ///< In place of the effect's own.
  /// It needs no owner to drive it, and starts again when nothing is left of it.
  bool loops = false;
  bool transient = false;  ///< It runs once, also in a stopped scene, and is then removed.
};

/// What can change while an effect runs.
struct EffectControls {
  Mat4 world{1};
  LayerMask layer = 0;  ///< Zero while hidden.
  bool on = true;
  std::optional<float> t{};  ///< Holds the coefficient there.
};

/// Where an effect is before `EffectControls::world`, and what its carrier tells it.
struct EffectSituation {
  parkan::Placement placement{};
  parkan::EffectInputs inputs{};
};

/// How an effect is shown, which takes several trial runs to find.
struct EffectPlan {
  double period = 0;        ///< After which it starts again; 0 for never.
  double stillSeconds = 0;  ///< The age at which it shows best what it is.
};

/// By the effect, the mode in place of its own, and whether it loops.
using EffectPlans = std::map<
    std::tuple<std::shared_ptr<const assets::Effect>, std::optional<parkan::TimeMode>, bool>,
    EffectPlan>;

/// One effect in a scene, from before its asset has loaded until after its end.
class LiveEffect {
 public:
  LiveEffect() = default;
  explicit LiveEffect(EffectSpec spec) : spec_(std::move(spec)) {}

  EffectControls controls;

  const EffectSpec& spec() const { return spec_; }
  /// Null until it has loaded.
  const assets::Effect* asset() const { return asset_.get(); }
  /// What it names is missing or damaged.
  bool broken() const { return broken_; }
  /// Null unless it has been advanced since it last began afresh.
  const parkan::EffectInstance* instance() const { return instance_ ? &*instance_ : nullptr; }
  /// Identifies `instance()` among all instances, in any scene.
  std::uint64_t serial() const { return serial_; }
  /// Whether it may give shapes and lights to a picture of these layers.
  bool showsOn(LayerMask layers) const;
  /// Somebody has started or released it, and that run is not over.
  bool requested() const { return requestedSeconds_ > 0; }
  double stillSeconds() const { return plan_.stillSeconds; }

  /// Takes the library's current asset. Returns whether the effect has changed.
  bool resolve(EffectPlans& plans);
  /// The next `advance` starts from nothing.
  void rewind();
  void start();
  void release();
  void advance(double seconds, EffectSituation situation);

 private:
  parkan::EffectInstance newInstance(std::uint32_t seed) const;
  parkan::TimeMode modeToStart() const;
  /// Of one run.
  double duration() const;
  EffectPlan plan() const;

  EffectSpec spec_;
  std::shared_ptr<const assets::Effect> asset_;
  std::optional<parkan::EffectInstance> instance_;
  std::uint64_t serial_ = 0;
  Mat4 lastWorld_{1};
  double age_ = 0;
  EffectPlan plan_;
  double requestedSeconds_ = 0;
  bool broken_ = false;
  bool starting_ = false;  ///< This and `releasing_` are pending until there is an instance.
  bool releasing_ = false;
};

}  // namespace hangar
