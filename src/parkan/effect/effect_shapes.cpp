// The half of `EffectInstance` that turns its state into geometry.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "parkan/effect/effect_instance.hpp"

namespace hangar::parkan {
namespace {

using Shape = SpriteLayer::Shape;

constexpr float kLastPhase = 0.99F;
constexpr float kHalfDiagonal = 0.7072F;

float fraction(double value) {
  return std::isfinite(value) ? static_cast<float>(value - std::floor(value)) : 0;
}

float spritePhase(const Curve& phase, float p, double seconds) {
  if (phase.from >= 0) return fraction(phase.at(p));
  return fraction(phase.to * std::pow(seconds, phase.exponent));
}

float burstPhase(float control, float age) {
  if (control > 1) return fraction(age * control);
  if (control <= 0) return 0;
  return age < control ? age / control : kLastPhase;
}

/// A sprite's x, y and z in the world. Size stretches along the effect's axes, after orienting.
Mat3 spriteAxes(const EffectSpace& space, const Mat3& oriented, Vec3 size) {
  return space.axes * Mat3(size * oriented[0], size * oriented[1], size * oriented[2]);
}

/// A direction distributed uniformly over the sphere.
Vec3 randomDirection(Random& random) {
  const float z = random.jitter(2);
  const float angle = 2 * std::numbers::pi_v<float> * random.fraction();
  return {std::sqrt(1 - z * z) * Vec2(std::cos(angle), std::sin(angle)), z};
}

/// The scale factor for a beam's width.
float beamScale(const Placement& placement, const Effect& effect) {
  const Vec3 scale = glm::abs(effect.scale * placement.size);
  return std::max({scale.x, scale.y, scale.z});
}

/// Bounds every sprite that these channels can produce, in effect space. `reach` is the greatest
/// distance of a sprite's vertex from its centre, before `size` scales it.
Box extentOf(const Channel& position, const Channel& size, float reach) {
  const Vec3 slack = glm::abs(position.spread) / 2.0F;
  const Vec3 half =
      reach * glm::max(glm::abs(size.from), glm::abs(size.to) + glm::abs(size.spread) / 2.0F);
  return {glm::min(position.from, position.to - slack) - half,
          glm::max(position.from, position.to + slack) + half};
}

float reachOf(const SpriteLayer& sprite) {
  const float mesh = sprite.shape == Shape::Dome ? 1 : kHalfDiagonal;
  if (sprite.orientation != Orientation::Streak && sprite.orientation != Orientation::Fixed) {
    return mesh;
  }
  // The direction is not normalised, so one of the three axes can scale with its squared length.
  const auto [from, to] = sprite.direction;
  return mesh * std::max({1.0F, glm::dot(from, from), glm::dot(to, to)});
}

/// The length of the command's time window, in seconds.
float secondsOf(const EffectCommand& command, const Effect& effect) {
  return (command.window.high - command.window.low) * effect.duration;
}

Box inWorld(const Box& local, const EffectSpace& space) {
  const Mat3 spans(glm::abs(space.axes[0]), glm::abs(space.axes[1]), glm::abs(space.axes[2]));
  const Vec3 centre = space.toWorld(local.centre());
  const Vec3 half = spans * local.size() / 2.0F;
  return {centre - half, centre + half};
}

}  // namespace

/// Draws the layer of one command.
class EffectInstance::Painter {
 public:
  Painter(const EffectInstance& instance, std::size_t command, Vec3 camera, EffectShapes& out)
      : instance_(instance),
        space_(instance.space_),
        camera_(camera),
        out_(out),
        paint_{.command = static_cast<std::uint16_t>(command),
               .overlay = instance.effect_->commands[command].overlay,
               .noFog = instance.effect_->has(Effect::kNoFog)} {}

  void draw(const SpriteLayer& sprite, float p) {
    const Vec3 eye = space_.toLocal(camera_);
    if (sprite.shape == Shape::Glow) {
      const float distance = p * glm::length(eye);
      p = distance < sprite.fullSizeDistance ? distance / sprite.fullSizeDistance : 1;
    }
    if (!setPaint(sprite.fade.at(p), spritePhase(sprite.phase, p, instance_.seconds_))) return;

    const Vec3 position = sprite.position.at(p);
    if (sprite.orientation == Orientation::Facing && eye == position) return;
    const Mat3 oriented = orient(sprite.orientation, sprite.direction.at(p), eye - position);
    if (sprite.shape != Shape::Dome) {
      addSquare(space_, position, oriented, sprite.size.at(p));
    } else if (sprite.domeDetail < kDomeDetails) {
      out_.domes.push_back({space_.toWorld(position),
                            spriteAxes(space_, oriented, sprite.size.at(p)),
                            static_cast<int>(sprite.domeDetail), sprite.domeFaceted != 0, paint_});
    }
  }

  void draw(const BeamLayer& beam, float p) {
    const Vec3 path = space_.origin - instance_.beamStart_;
    const float length = glm::length(path);
    const float phase = spritePhase({beam.phase.from, beam.phase.to, 1}, p, instance_.seconds_);
    if (!(length > 0) || !setPaint(beam.alpha.at(p), phase)) return;

    const float fitting = beam.segmentLength > 0 ? std::floor(length / beam.segmentLength) : 1;
    const float count = std::max(1.0F, std::min(fitting, static_cast<float>(beam.mostSegments)));
    const float repeats =
        beam.repeatLength > 0 ? std::min(length / beam.repeatLength, RecordReader::kLargest) : 1;
    const float width = beam.width.at(p) * beamScale(instance_.placement_, *instance_.effect_);
    for (int segment = 0; segment < static_cast<int>(count); ++segment) {
      const float start = static_cast<float>(segment) / count;
      const Vec3 centre = instance_.beamStart_ + path * (start + 0.5F / count);
      const Vec3 across = orient(Orientation::Streak, path / length, camera_ - centre)[1];
      const float u = fraction(start * repeats);
      out_.quads.push_back({.centre = centre,
                            .edgeU = path / count,
                            .edgeV = across * width,
                            .uvFrom = {u, 0},
                            .uvTo = {u + repeats / count, kCellEdge},
                            .paint = paint_});
    }
  }

  /// A burst has no state: its particles draw the same random numbers again on every call.
  void draw(const BurstLayer& burst, float p, float windowSeconds) {
    if (burst.perWave == 0) return;
    const float life = burst.life > 0 ? burst.life : 1;
    const float gap = std::max(0.0F, 1 - life) / static_cast<float>(std::max(burst.waves, 1U));
    for (std::uint32_t wave = 0; wave < burst.waves; ++wave) {
      const float age = (p - static_cast<float>(wave) * gap) / life;
      if (age < 0 || (age > 1 && !burst.debris)) continue;
      // Debris lives on past age 1: it keeps its final appearance and goes on falling.
      const float shown = std::min(age, 1.0F);
      if (!setPaint(burst.fade.at(shown), burstPhase(burst.phaseControl, shown))) continue;

      const Vec3 travelled = burst.position.share(shown);
      const Vec3 grown = burst.size.share(shown);
      const EffectSpace fallen{space_.origin - kUp * burst.fallAfter(age * life * windowSeconds),
                               space_.axes};
      const Vec3 eye = fallen.toLocal(camera_);
      Random random = instance_.drawsFor(paint_.command, wave);
      const auto own = [&random](const Channel& channel, Vec3 share) {
        return glm::mix(channel.from, channel.to + random.jitter(channel.spread), share);
      };
      for (std::uint32_t particle = 0; particle < burst.perWave; ++particle) {
        const Vec3 position = own(burst.position, travelled);
        const Vec3 size = own(burst.size, grown);
        if (burst.debris) {
          addSquare(fallen, position, orient(Orientation::Fixed, randomDirection(random), {}),
                    size);
        } else {
          addFacing(fallen, position, eye, size);
        }
      }
    }
  }

  void draw(const StreamLayer& stream, const ParticleStream& flow) {
    for (const ParticleStream::Particle& particle : flow.particles()) {
      const float age = flow.ageOf(particle, stream);
      if (age > 1) continue;
      const float phase = stream.phaseControl < 0 ? particle.draw : eased(age, stream.phaseControl);
      if (!setPaint(stream.fade.at(age), phase)) continue;
      addFacing(particle.space,
                glm::mix(stream.position.from, particle.positionTo, stream.position.share(age)),
                particle.space.toLocal(camera_),
                glm::mix(stream.size.from, particle.sizeTo, stream.size.share(age)));
    }
  }

 private:
  /// Sets the paint for the shapes added next. Returns whether they would be visible.
  bool setPaint(float alpha, float phase) {
    paint_.alpha = alpha;
    paint_.phase = phase;
    return alpha > 0;
  }

  void addFacing(const EffectSpace& space, Vec3 position, Vec3 eye, Vec3 size) {
    if (eye == position) return;
    addSquare(space, position, orient(Orientation::Facing, {}, eye - position), size);
  }

  void addSquare(const EffectSpace& space, Vec3 position, const Mat3& oriented, Vec3 size) {
    const Mat3 axes = spriteAxes(space, oriented, size);
    out_.quads.push_back(
        {.centre = space.toWorld(position), .edgeU = axes[0], .edgeV = axes[1], .paint = paint_});
  }

  const EffectInstance& instance_;
  const EffectSpace& space_;
  Vec3 camera_;
  EffectShapes& out_;
  EffectPaint paint_;
};

void EffectInstance::shapes(Vec3 camera, EffectShapes& out) const {
  if (!active()) return;
  auto flow = streams_.begin();
  for (std::size_t index = 0; index < effect_->commands.size(); ++index) {
    const EffectCommand& command = effect_->commands[index];
    Painter painter(*this, index, camera, out);
    if (const auto* stream = std::get_if<StreamLayer>(&command.layer)) {
      painter.draw(*stream, (flow++)->particles);
    } else if (const std::optional<float> p = command.window.progress(t_)) {
      if (const auto* sprite = std::get_if<SpriteLayer>(&command.layer)) painter.draw(*sprite, *p);
      if (const auto* beam = std::get_if<BeamLayer>(&command.layer)) painter.draw(*beam, *p);
      if (const auto* burst = std::get_if<BurstLayer>(&command.layer)) {
        painter.draw(*burst, *p, secondsOf(command, *effect_));
      }
    }
  }
}

Box EffectInstance::bound() const {
  Box box;
  if (!active()) return box;
  for (const EffectCommand& command : effect_->commands) {
    const std::optional<float> p = command.window.progress(t_);
    if (!p) continue;
    if (const auto* sprite = std::get_if<SpriteLayer>(&command.layer)) {
      box.include(inWorld(extentOf(sprite->position, sprite->size, reachOf(*sprite)), space_));
    } else if (const auto* burst = std::get_if<BurstLayer>(&command.layer)) {
      const Box unfallen = inWorld(extentOf(burst->position, burst->size, kHalfDiagonal), space_);
      const Vec3 fall = kUp * burst->fallAfter(*p * secondsOf(command, *effect_));
      box.include(unfallen);
      box.include(Box{unfallen.min - fall, unfallen.max - fall});
    } else if (const auto* beam = std::get_if<BeamLayer>(&command.layer)) {
      const float half = std::abs(beam->width.at(*p)) * beamScale(placement_, *effect_) / 2;
      for (const Vec3 end : {beamStart_, space_.origin}) box.include(Box{end - half, end + half});
    }
  }
  for (const auto& [command, flow] : streams_) {
    const auto& stream = std::get<StreamLayer>(effect_->commands[command].layer);
    const Box extent = extentOf(stream.position, stream.size, kHalfDiagonal);
    for (const ParticleStream::Particle& particle : flow.particles()) {
      if (flow.ageOf(particle, stream) <= 1) box.include(inWorld(extent, particle.space));
    }
  }
  return box;
}

}  // namespace hangar::parkan
