#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "assets/types/rig.hpp"
#include "scene/live_effect.hpp"

namespace hangar {

namespace assets {
class Library;
}

/// Every effect of a scene, in one flat array. A node adds its own; those that a model's controller
/// attaches come and go with the model's `DrawItem`, whatever kind of node keeps that.
class Effects {
 public:
  using Index = std::uint32_t;

  enum class Pace : std::uint8_t {
    Still,    ///< Each shows its best moment, unless it was asked to run.
    Preview,  ///< All run, but only those asked to run are heard.
    Play,
  };

  /// `items` must outlive it.
  explicit Effects(const DrawItems& items) : items_(items) {}

  Index insert(EffectSpec spec);
  void erase(Index index);
  void control(Index index, const EffectControls& controls);
  /// After a draw item has changed in any way, or has been erased.
  void follow(DrawItems::Index item);
  /// After assets have changed.
  void refresh();

  // Requests to effects. Each works in a stopped scene too, and leaves no trace.

  /// Runs all of the node's effects from their beginning.
  void start(NodeId node);
  /// The node's effects go back to their own time modes once the current run is over.
  void release(NodeId node);
  /// Adds an effect that is removed when it is over.
  void playOnce(EffectSpec spec, const EffectControls& controls);
  /// Sets off the explosion of each part of the model that has one.
  void explode(const DrawItem& item, assets::Library& library);

  Pace pace() const { return pace_; }
  /// At another pace every effect begins afresh.
  void setPace(Pace pace);
  /// Whether any effect is on a run that was asked for.
  bool anyRequested() const { return anyRequested_; }
  void advance(double seconds);
  /// Brings changed effects up to date. Free when none has changed.
  void settle();
  /// The effects as they would be `seconds` after their beginning.
  SharedArray<LiveEffect> after(double seconds) const;

  /// Whether there are more than `limits::kRunningEffects`, so that the later ones do not run.
  bool anyLeftOut() const { return anyLeftOut_; }
  std::size_t count() const { return effects_.size() - unused_.size(); }
  /// Includes unused places, which have no asset.
  const SharedArray<LiveEffect>& all() const { return effects_; }
  const LiveEffect& operator[](Index index) const { return effects_[index]; }

 private:
  struct Carrier {
    std::shared_ptr<const assets::Rig> rig{};
    bool damaged = false;
    std::vector<Index> effects{};
  };

  void attach(DrawItems::Index item, Carrier& carrier);
  void request(NodeId node, void (LiveEffect::*action)());
  void markStale(Index index);
  bool frozen(const LiveEffect& effect) const {
    return pace_ == Pace::Still && !effect.requested();
  }
  /// Calls `visit` with the index of each effect within the limit, and stops the others.
  void eachWithinLimit(const auto& visit);
  void run(LiveEffect& effect, double seconds);
  EffectSituation situationOn(const EffectSpec::Mount& mount);

  const DrawItems& items_;
  SharedArray<LiveEffect> effects_;
  std::vector<Index> unused_;
  std::vector<bool> stale_;
  bool anyStale_ = false;
  std::unordered_map<DrawItems::Index, Carrier> carriers_;
  Pace pace_ = Pace::Still;
  bool anyRequested_ = false;
  bool anyLeftOut_ = false;
  EffectPlans plans_;
  /// A model's effects stand together, so one pose serves them all.
  std::optional<DrawItems::Index> posed_;
  std::vector<Mat4> pose_;
};

/// Null unless the item's model has a rig that has loaded.
const assets::Rig* rigOf(const DrawItem& item);
/// Whether `Effects::explode` would set anything off.
bool canExplode(const DrawItem& item);

}  // namespace hangar
