#include "parkan/effect/effect_instance.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace hangar::parkan {
namespace {

/// Seconds between the game's updates of an effect.
constexpr double kTick = 0.1;
constexpr double kMostSteps = 100;
constexpr double kLongestAdvance = 1e8;
constexpr float kPreviewBeamLength = 50;
constexpr float kLeastRange = 0.01F;
/// A looping sound whose window opens no later than this keeps playing when `TimeMode::Loop` wraps.
constexpr float kSeam = 0.001F;

bool hides(EffectInputs::Carrier carrier, const Effect& effect) {
  if (carrier == EffectInputs::Carrier::Shown || effect.has(Effect::kRunWhileHidden)) return false;
  return carrier == EffectInputs::Carrier::Hidden || !effect.has(Effect::kRunWhileDamaged);
}

Placement withUnitAxes(Placement placement) {
  for (int i = 0; i < 3; ++i) placement.axes[i] = unitOr(placement.axes[i], Vec3(0));
  return placement;
}

}  // namespace

EffectInstance::EffectInstance(std::shared_ptr<const Effect> effect, EffectOptions options)
    : effect_(std::move(effect)),
      options_(options),
      mode_(effect_->mode),
      on_(options.preview || !effect_->has(Effect::kCreatedOff)) {
  assert(effect_->commands.size() <= Effect::kMostCommands);
  for (std::size_t index = 0; index < effect_->commands.size(); ++index) {
    const EffectCommand::Layer& layer = effect_->commands[index].layer;
    if (std::holds_alternative<StreamLayer>(layer)) {
      streams_.push_back({index, ParticleStream(drawsFor(index))});
    } else if (const auto* sound = std::get_if<SoundLayer>(&layer); sound && !sound->loops()) {
      oneShots_.push_back({index});
    }
  }
}

void EffectInstance::start(TimeMode mode) {
  mode_ = mode;
  seconds_ = 0;
  soundT_ = 0;
  releasing_ = false;
}

void EffectInstance::advance(double seconds, const Placement& placement,
                             const EffectInputs& inputs) {
  hidden_ = hides(inputs.carrier, *effect_);
  const Placement target = placed_ && effect_->has(Effect::kStayInPlace) ? placement_ : placement;
  if (!on_ || hidden_ || ended_) {
    // A suspended effect still follows its owner, so that it leaves no trail when it resumes.
    if (!ended_) place(target);
    return;
  }
  if (!std::exchange(placed_, true)) {
    place(target);
    beamStart_ = space_.origin;
    step(0, target, inputs);
  }

  // Only the end of a very long advance is visible, so the first step absorbs the excess time.
  const double total = std::fmin(std::fmax(seconds, 0), kLongestAdvance);
  const double steps = std::clamp(std::ceil(total / kTick), 1.0, kMostSteps);
  const double length = std::min(total / steps, kTick);
  const Vec3 from = placement_.origin;
  double done = 0;
  for (int left = static_cast<int>(steps) - 1; left >= 0 && !ended_; --left) {
    const double until = total - left * length;
    Placement between = target;
    if (left > 0) between.origin = glm::mix(from, target.origin, static_cast<float>(until / total));
    step(until - std::exchange(done, until), between, inputs);
  }

  if (inputs.anchor && effect_->has(Effect::kBeamsFromAnchor)) {
    beamStart_ = *inputs.anchor;
  } else if (options_.preview) {
    beamStart_ = space_.origin - kPreviewBeamLength * unitOr(placement_.axes[0], kUp);
  }
}

void EffectInstance::step(double seconds, const Placement& placement, const EffectInputs& inputs) {
  const bool wrapped = runClock(seconds);
  base_ = sweeps() ? static_cast<float>(std::fmod(seconds_, period()) / period())
                   : baseValue(*effect_, mode_, seconds_, inputs, base_);
  t_ = coefficient(*effect_, base_, seconds_, inputs, noise(0).jitter(effect_->timeSpread));
  triggerOneShots(wrapped && !inputs.forcedT);
  ended_ = t_ >= 1 && effect_->has(Effect::kDeleteAtEnd) && !options_.preview;

  const Vec3 from = space_.origin;
  place(placement);
  if (streams_.empty()) return;
  const EffectSpace spout{space_.origin,
                          EffectSpace::of(withUnitAxes(placement), effect_->scale).axes};
  for (Stream& stream : streams_) {
    const EffectCommand& command = effect_->commands[stream.command];
    stream.particles.advance(std::get<StreamLayer>(command.layer), command.window.progress(t_),
                             seconds, from, spout);
  }
}

void EffectInstance::place(const Placement& placement) {
  placement_ = placement;
  space_ = EffectSpace::of(placement, effect_->scale);
  if (effect_->has(Effect::kNoisyPosition)) {
    space_.origin += noise(1).jitter(effect_->positionSpread);
  }
}

double EffectInstance::period() const {
  if (effect_->duration <= 0) return sweeps() ? 1 : 0;
  return sweeps() || mode_ == TimeMode::Loop ? effect_->duration : 0;
}

bool EffectInstance::runClock(double seconds) {
  const double before = std::exchange(seconds_, seconds_ + seconds);
  age_ += seconds;
  const double cycle = period();
  const bool wrapped = cycle > 0 && std::floor(seconds_ / cycle) > std::floor(before / cycle);
  if (releasing_ && (cycle > 0 ? wrapped : seconds_ >= effect_->duration)) start(effect_->mode);
  return wrapped;
}

void EffectInstance::triggerOneShots(bool wrapped) {
  const float now = t_ == 1 ? 0 : t_;
  const float before = std::exchange(soundT_, now);
  for (OneShot& shot : oneShots_) {
    const float low = effect_->commands[shot.command].window.low;
    // After a wrap, t has passed through 0 even if no step landed on it.
    if ((wrapped ? 0 : before) <= low && low < now) ++shot.triggers;
  }
}

Random EffectInstance::drawsFor(std::size_t command, std::uint32_t wave) const {
  return Random::branch(options_.seed,
                        static_cast<std::uint32_t>(command * Effect::kMostParticles + wave));
}

Random EffectInstance::noise(std::size_t which) const {
  // Add half a millisecond, so that rounding in the summed steps cannot fall just short of a tick.
  const auto tick = static_cast<std::uint64_t>((age_ + 0.0005) / kTick);
  return Random::branch(options_.seed + static_cast<std::uint32_t>((tick + 1) * 0x9E3779B9),
                        static_cast<std::uint32_t>(which));
}

void EffectInstance::lights(std::vector<EffectLight>& out) const {
  if (!active()) return;
  for (std::size_t index = 0; index < effect_->commands.size(); ++index) {
    const EffectCommand& command = effect_->commands[index];
    const auto* light = std::get_if<LightLayer>(&command.layer);
    if (!light || light->kind < LightKind::Owner || light->kind > LightKind::Point) continue;
    const std::optional<float> p = command.window.progress(t_);
    if (!p) continue;

    Random random = noise(2 + index);
    const Vec3 colour = Vec3(light->colour.at(*p)) + random.jitter(Vec3(light->colourSpread));
    const Vec3 direction = space_.axes * light->direction.at(*p);
    const float range =
        (light->range.at(*p) + random.jitter(light->rangeSpread)) * glm::length(direction);
    out.push_back({.kind = light->kind,
                   .position = space_.toWorld(light->position.at(*p)),
                   .direction = unitOr(direction, kUp),
                   .colour = colour,
                   .range = range > 0 ? range : kLeastRange,
                   .falloff = light->falloff});
  }
}

void EffectInstance::sounds(std::vector<EffectSound>& out) const {
  if (!placed_ || !on_ || hidden_) return;
  auto shot = oneShots_.begin();
  for (std::size_t index = 0; index < effect_->commands.size(); ++index) {
    const EffectCommand& command = effect_->commands[index];
    const auto* sound = std::get_if<SoundLayer>(&command.layer);
    if (!sound) continue;

    const Window window = command.window;
    const std::optional<float> progress = window.progress(t_);
    const bool inSeam = mode_ == TimeMode::Loop && t_ < window.low && window.low <= kSeam;
    const std::uint32_t triggers = sound->loops() ? 0 : (shot++)->triggers;
    if (sound->loops() ? ended_ || (!progress && !inSeam) : triggers == 0) continue;

    const float p = progress.value_or(t_ < window.low ? 0 : 1);
    out.push_back({.command = static_cast<std::uint16_t>(index),
                   .loops = sound->loops(),
                   .triggers = triggers,
                   .position = space_.toWorld(sound->position.at(p)),
                   .nearDistance = sound->nearDistance,
                   .farDistance = sound->farDistance,
                   .rate = sound->rate.at(p)});
  }
}

std::optional<Vec3> EffectInstance::probe() const {
  const bool counts = effect_->has(Effect::kHiddenWithProbe) ||
                      std::ranges::any_of(effect_->commands, &EffectCommand::overlay);
  return counts ? std::optional(space_.toWorld(effect_->probe)) : std::nullopt;
}

}  // namespace hangar::parkan
