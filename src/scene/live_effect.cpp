#include "scene/live_effect.hpp"

#include <algorithm>
#include <cmath>

namespace hangar {
namespace {

/// By this time the game's particle streams have reached their full length.
constexpr double kWarmUpSeconds = 4;
/// The pause before a looping effect runs again.
constexpr double kRestSeconds = 0.6;

/// Estimates how visible `instance` will be after `seconds`.
float visibilityAfter(parkan::EffectInstance instance, double seconds) {
  constexpr Vec3 kCamera{20, -30, 10};
  instance.advance(seconds, {});
  model::EffectShapes shapes;
  instance.shapes(kCamera, shapes);
  float visibility = 0;
  for (const model::EffectQuad& quad : shapes.quads) {
    visibility += quad.paint.alpha * std::sqrt(glm::length(glm::cross(quad.edgeU, quad.edgeV)));
  }
  for (const model::EffectDome& dome : shapes.domes) {
    visibility += dome.paint.alpha * glm::length(dome.axes[2]);
  }
  return visibility;
}

/// Fills in how fast the owner moves and turns, in its own axes.
void measureMotion(const Mat4& from, const Mat4& to, float seconds, parkan::EffectInputs& inputs) {
  if (seconds <= 0 || from == to) return;
  const Quat toOwn = glm::inverse(Transform::nearestTo(to).rotation);
  Quat turn = toOwn * Transform::nearestTo(from).rotation;
  if (turn.w < 0) turn = -turn;
  inputs.velocity.value = toOwn * Vec3(to[3] - from[3]) / seconds;
  inputs.spin.value = -glm::axis(turn) * glm::angle(turn) / seconds;
}

}  // namespace

bool LiveEffect::showsOn(LayerMask layers) const {
  const bool resting = plan_.period > 0 && age_ > duration() && !controls.t;
  return (controls.layer & layers) != 0 && instance_ && instance_->active() && !resting;
}

bool LiveEffect::resolve(EffectPlans& plans) {
  const assets::Explosion* explosion = assets::valueOf(spec_.explosion);
  const auto& named = explosion != nullptr ? explosion->effectFor() : spec_.effect;
  std::shared_ptr<const assets::Effect> current = named ? named->value : nullptr;
  const bool awaited = named ? named->loading : spec_.explosion && spec_.explosion->loading;
  broken_ = named ? named->absent() : spec_.explosion && spec_.explosion->absent();
  if (!current && !awaited) requestedSeconds_ = 0;
  if (current == asset_) return false;

  asset_ = std::move(current);
  instance_.reset();
  if (!asset_) return true;
  if (spec_.mount || spec_.transient) {
    plan_ = plan();
  } else {
    const auto [shared, isNew] = plans.try_emplace({asset_, spec_.mode, spec_.loops});
    if (isNew) shared->second = plan();
    plan_ = shared->second;
  }
  if (requested()) requestedSeconds_ = duration() + kRestSeconds;
  return true;
}

double LiveEffect::duration() const {
  return asset_ && asset_->data->duration > 0 ? static_cast<double>(asset_->data->duration) : 1;
}

EffectPlan LiveEffect::plan() const {
  const double warm = std::ceil(kWarmUpSeconds / duration()) * duration();
  EffectPlan made{.stillSeconds = warm + duration() / 2};
  if (spec_.mount || spec_.transient) return made;

  // A fixed seed, since effects with different seeds share a plan.
  const parkan::EffectInstance fresh = newInstance(1);
  const bool runsOnce =
      fresh.mode() == parkan::TimeMode::Once || fresh.mode() == parkan::TimeMode::Backwards;
  // An effect is fleeting, and worth repeating, if it leaves nothing visible. A lamp stays lit.
  const bool fleeting = runsOnce && (fresh.effect().has(parkan::Effect::kDeleteAtEnd) ||
                                     visibilityAfter(fresh, made.stillSeconds) <= 0);
  if (fleeting && spec_.loops) made.period = duration() + kRestSeconds;
  if (runsOnce && !fleeting) return made;

  constexpr int kTries = 8;
  float most = 0;
  for (int attempt = 0; attempt < kTries; ++attempt) {
    const double seconds = (runsOnce ? 0 : warm) + duration() * (attempt + 0.5) / kTries;
    const float visibility = visibilityAfter(fresh, seconds);
    if (attempt > 0 && visibility <= most) continue;
    most = visibility;
    made.stillSeconds = seconds;
  }
  return made;
}

parkan::EffectInstance LiveEffect::newInstance(std::uint32_t seed) const {
  parkan::EffectInstance instance(asset_->data, {.seed = seed, .preview = spec_.loops});
  if (spec_.mount) spec_.mount->attachment.applyTo(instance);
  if (spec_.mode) instance.start(*spec_.mode);
  return instance;
}

parkan::TimeMode LiveEffect::modeToStart() const {
  const parkan::TimeMode own = asset_->data->mode;
  return spec_.mode.value_or(parkan::runsOnClock(own) ? own : parkan::TimeMode::Once);
}

void LiveEffect::rewind() { instance_.reset(); }

void LiveEffect::start() {
  if (instance_ && instance_->ended()) rewind();
  starting_ = true;
  requestedSeconds_ = duration() + kRestSeconds;
}

void LiveEffect::release() {
  releasing_ = true;
  requestedSeconds_ = duration() + kRestSeconds;
}

void LiveEffect::advance(double seconds, EffectSituation situation) {
  if (!asset_) return;
  requestedSeconds_ -= std::min(seconds, requestedSeconds_);
  if (!instance_ || starting_) age_ = 0;
  if (controls.on) age_ += seconds;
  if (plan_.period > 0 && age_ >= plan_.period && !controls.t) {
    seconds = age_ = std::fmod(age_, plan_.period);
    rewind();
  }

  const bool isNew = !instance_;
  if (isNew) {
    static std::uint64_t lastSerial = 0;
    instance_ = newInstance(spec_.seed);
    serial_ = ++lastSerial;
  }
  if (std::exchange(starting_, false)) instance_->start(modeToStart());
  if (std::exchange(releasing_, false)) instance_->release();
  if (!spec_.mount) instance_->switchOn(controls.on);

  const Mat4 before = std::exchange(lastWorld_, controls.world);
  if (!isNew) measureMotion(before, controls.world, static_cast<float>(seconds), situation.inputs);
  situation.inputs.forcedT = controls.t;
  instance_->advance(seconds, situation.placement.transformed(controls.world), situation.inputs);
}

}  // namespace hangar
