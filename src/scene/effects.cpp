#include "scene/effects.hpp"

#include <algorithm>
#include <array>

#include "assets/library.hpp"
#include "core/limits.hpp"

namespace hangar {
namespace {

using CarrierState = parkan::EffectInputs::Carrier;

CarrierState stateOf(const model::Mesh& model, std::size_t part, int state) {
  const model::Slot* shown = model.slotOf(model.nodes[part], state, 0);
  if (shown == model.slotOf(model.nodes[part], 0, 0)) return CarrierState::Shown;
  return shown != nullptr ? CarrierState::Damaged : CarrierState::Hidden;
}

bool hasBeam(const parkan::Effect& effect) {
  return std::ranges::any_of(effect.commands, [](const parkan::EffectCommand& command) {
    return std::holds_alternative<parkan::BeamLayer>(command.layer);
  });
}

/// Node ids survive a copy and a save, so these seeds do too.
std::uint32_t seedOf(NodeId node, std::size_t which) {
  constexpr std::uint32_t kApart = 4099;
  return node * kApart + static_cast<std::uint32_t>(which);
}

}  // namespace

const assets::Rig* rigOf(const DrawItem& item) {
  return item.model ? assets::valueOf(item.model->rig) : nullptr;
}

bool canExplode(const DrawItem& item) {
  const assets::Rig* rig = rigOf(item);
  return rig != nullptr && !std::ranges::all_of(rig->explosions, &std::string::empty);
}

Effects::Index Effects::insert(EffectSpec spec) {
  if (unused_.empty()) {
    unused_.push_back(static_cast<Index>(effects_.grow()));
    stale_.push_back(false);
  }
  const Index index = unused_.back();
  unused_.pop_back();
  effects_.edit(index) = LiveEffect(std::move(spec));
  effects_.edit(index).resolve(plans_);
  markStale(index);
  return index;
}

void Effects::erase(Index index) {
  effects_.edit(index) = LiveEffect();
  unused_.push_back(index);
  anyStale_ |= anyLeftOut_;  // An effect that was over the limit can now run.
}

void Effects::control(Index index, const EffectControls& controls) {
  effects_.edit(index).controls = controls;
  markStale(index);
}

void Effects::markStale(Index index) {
  stale_[index] = true;
  anyStale_ = true;
}

void Effects::follow(DrawItems::Index item) {
  const DrawItem& drawn = items_[item];
  const assets::Rig* rig = rigOf(drawn);
  if (rig == nullptr || rig->effects.empty()) {
    if (const auto gone = carriers_.extract(item)) {
      for (const Index index : gone.mapped().effects) erase(index);
    }
    return;
  }
  Carrier& carrier = carriers_[item];
  if (carrier.rig.get() != rig || carrier.damaged != (drawn.state > 0)) attach(item, carrier);
  for (const Index index : carrier.effects) control(index, {drawn.world, drawn.layer});
}

void Effects::attach(DrawItems::Index item, Carrier& carrier) {
  const DrawItem& drawn = items_[item];
  std::vector<Index> old = std::exchange(carrier.effects, {});
  carrier.rig = drawn.model->rig->value;
  carrier.damaged = drawn.state > 0;
  for (const auto& attachment : parkan::attachmentsOf(carrier.rig->controller, carrier.damaged)) {
    assets::Shared<assets::Effect> effect = carrier.rig->effectOf(attachment);
    if (!effect) continue;
    // Keep an effect running if the change in damage leaves its attachment the same.
    const auto same = std::ranges::find_if(old, [&](Index index) {
      const EffectSpec& spec = effects_[index].spec();
      return spec.effect == effect && spec.mount->attachment == attachment;
    });
    if (same != old.end()) {
      carrier.effects.push_back(*same);
      old.erase(same);
    } else {
      carrier.effects.push_back(insert({.node = drawn.node,
                                        .effect = std::move(effect),
                                        .mount = EffectSpec::Mount{item, attachment},
                                        .seed = seedOf(drawn.node, carrier.effects.size())}));
    }
  }
  for (const Index index : old) erase(index);
}

void Effects::refresh() {
  plans_.clear();
  for (DrawItems::Index item = 0; item < items_.items().size(); ++item) {
    const auto carrier = carriers_.find(item);
    const assets::Rig* known = carrier != carriers_.end() ? carrier->second.rig.get() : nullptr;
    if (known != rigOf(items_[item])) follow(item);
  }
  for (Index index = 0; index < effects_.size(); ++index) {
    if (effects_.edit(index).resolve(plans_)) markStale(index);
  }
}

void Effects::request(NodeId node, void (LiveEffect::*action)()) {
  for (Index index = 0; index < effects_.size(); ++index) {
    LiveEffect& effect = effects_.edit(index);
    if (effect.spec().node != node || effect.asset() == nullptr) continue;
    if (frozen(effect)) effect.rewind();
    (effect.*action)();
    markStale(index);
    anyRequested_ = true;
  }
}

void Effects::start(NodeId node) { request(node, &LiveEffect::start); }

void Effects::release(NodeId node) { request(node, &LiveEffect::release); }

void Effects::explode(const DrawItem& item, assets::Library& library) {
  if (!canExplode(item)) return;
  const std::vector<std::string>& refs = rigOf(item)->explosions;
  const model::Mesh& model = item.model->data;
  std::vector<Mat4> pose;
  item.pose(pose);
  for (std::size_t part = 0; part < std::min(refs.size(), model.nodes.size()); ++part) {
    if (refs[part].empty()) continue;
    playOnce({.node = item.node,
              .explosion = library.explosion(refs[part]),
              .blast = {.node = pose[part],
                        .sphere = parkan::sphereOf(model, model.nodes[part]),
                        .projectile = false},
              .seed = seedOf(item.node, part)},
             {item.world, item.layer});
  }
}

void Effects::playOnce(EffectSpec spec, const EffectControls& controls) {
  spec.transient = true;
  LiveEffect& effect = effects_.edit(insert(std::move(spec)));
  effect.controls = controls;
  effect.start();
  effect.resolve(plans_);  // An effect that can never load ends at once.
  anyRequested_ = true;
}

void Effects::setPace(Pace pace) {
  if (std::exchange(pace_, pace) == pace) return;
  for (Index index = 0; index < effects_.size(); ++index) {
    if (!effects_[index].requested()) effects_.edit(index).rewind();
    markStale(index);
  }
}

void Effects::eachWithinLimit(const auto& visit) {
  std::size_t running = 0;
  for (Index index = 0; index < effects_.size(); ++index) {
    const LiveEffect& effect = effects_[index];
    if (effect.asset() == nullptr || effect.requested() || ++running <= limits::kRunningEffects) {
      visit(index);
    } else {
      effects_.edit(index).rewind();
      stale_[index] = true;
    }
  }
  anyLeftOut_ = running > limits::kRunningEffects;
}

void Effects::advance(double seconds) {
  posed_.reset();
  anyRequested_ = false;
  eachWithinLimit([&](Index index) {
    LiveEffect& effect = effects_.edit(index);
    if (!frozen(effect)) {
      run(effect, seconds);
      stale_[index] = false;
      if (frozen(effect)) markStale(index);
    }
    if (effect.spec().transient && !effect.requested()) erase(index);
    anyRequested_ = anyRequested_ || effect.requested();
  });
}

void Effects::settle() {
  if (!std::exchange(anyStale_, false)) return;
  posed_.reset();
  eachWithinLimit([&](Index index) {
    if (!stale_[index]) return;
    stale_[index] = false;
    LiveEffect& effect = effects_.edit(index);
    // Restart a frozen preview, or its smoke would stay behind when the effect is moved.
    if (frozen(effect)) effect.rewind();
    run(effect, frozen(effect) ? effect.stillSeconds() : 0);
  });
}

SharedArray<LiveEffect> Effects::after(double seconds) const {
  Effects copy = *this;
  copy.posed_.reset();
  copy.eachWithinLimit([&](Index index) {
    LiveEffect& effect = copy.effects_.edit(index);
    effect.rewind();
    copy.run(effect, std::max(seconds, 0.0));
  });
  return copy.effects_;
}

void Effects::run(LiveEffect& effect, double seconds) {
  if (effect.asset() == nullptr) return;
  const EffectSpec& spec = effect.spec();
  EffectSituation situation;
  if (spec.mount) {
    situation = situationOn(*spec.mount);
  } else if (const assets::Explosion* explosion = assets::valueOf(spec.explosion)) {
    situation.placement = parkan::placeExplosion(explosion->data, spec.blast);
  } else if (hasBeam(*effect.asset()->data)) {
    // A beam arrives along the main axis, and would otherwise come from under the ground.
    situation.placement = parkan::Placement::about(Vec3(0), -kUp);
  }
  effect.advance(seconds, situation);
}

EffectSituation Effects::situationOn(const EffectSpec::Mount& mount) {
  // Life left in each damage state. These are guesses: the game's thresholds are unknown.
  constexpr std::array<float, model::kStateCount> kLifeLeft{1, 0.5F, 0};
  const DrawItem& item = items_[mount.item];
  const assets::Rig& rig = *carriers_.at(mount.item).rig;
  if (std::exchange(posed_, mount.item) != mount.item) item.pose(pose_);

  const model::Mesh& model = item.model->data;
  const parkan::PosedModel posed{model, rig.points, pose_};
  const std::optional<parkan::Placement> placement = placeAttachment(mount.attachment, posed);
  const std::size_t part = carrierOf(mount.attachment, posed);
  const std::int32_t driver =
      mount.attachment.drivingNode.value_or(static_cast<std::int32_t>(part));
  EffectSituation situation{
      .placement = placement.value_or(parkan::Placement{.size = 0}),
      .inputs = {.nodePosition = parkan::nodePosition(model, driver, item.playhead.frame),
                 .life = kLifeLeft.at(item.state),
                 .velocity = {.limit = rig.controller.velocityLimit},
                 .spin = {.limit = rig.controller.spinLimit},
                 .carrier = placement ? stateOf(model, part, item.state) : CarrierState::Hidden}};
  situation.inputs.nodeValue = situation.inputs.life;
  return situation;
}

}  // namespace hangar
