#include "sim/character/character.hpp"

#include <algorithm>
#include <cmath>

#include "node/node_type.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/primitive.hpp"
#include "sim/behaviours/clips.hpp"
#include "sim/behaviours/front.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

/// A jump is accepted this long after leaving a ledge, or before landing.
constexpr float kGraceSeconds = 0.12F;
/// A character this far below its start has fallen out of the world.
constexpr float kFallLimit = 60;
constexpr float kEyeShare = 0.92F;  // The eye height, as a fraction of the character's height.

}  // namespace

const NodeType& Character::nodeType() {
  const auto size = [](std::string_view help, float min = 0, float max = 100) {
    return PropertyHints{.help = help, .min = min, .max = max};
  };
  const auto clip = [] {
    return PropertyHints{.help = "If none, it is guessed from the clips' names.",
                         .offer = parentsClips};
  };
  static const NodeType
      kType =
          NodeType::of<Character>(
              {
                  .name = "Character",
                  .icon = "person-standing",
                  .help = "In Play, walks the selection about on foot, or else a new player.",
                  .base = &Behaviour::nodeType(),
                  .properties =
                      {
                          field<&Character::view_>("view",
                                                   {.help = "Where the Camera beside it goes.",
                                                    .choices = {"firstPerson", "thirdPerson"}}),
                          field<&Character::distance_>("distance",
                                                       size("Of the camera in third person.")),
                          field<&Character::speed_>("speed", size("Units a second.")),
                          field<&Character::runSpeed_>("runSpeed", size("With Shift held.")),
                          field<&Character::jumpHeight_>("jumpHeight",
                                                         size("0 for one that cannot jump.")),
                          field<&Character::walker_, &Walker::height>(
                              "height", size("Of the capsule that collides.", 0.05F)),
                          field<&Character::walker_, &Walker::radius>(
                              "radius", size("Of that capsule.", 0.01F)),
                          field<&Character::walker_, &Walker::stepHeight>(
                              "stepHeight", size("It walks up anything lower.", 0.01F)),
                          field<&Character::walker_, &Walker::steepest>(
                              "steepest", size(
                                              "The steepest slope that it climbs, in degrees.", 0, 80)),
                          field<&Character::walker_, &Walker::gravity>(
                              "gravity",
                              size("Units a second squared.")),
                          field<&Character::idleClip_>("idleClip", clip()),
                          field<&Character::walkClip_>("walkClip", clip()),
                          field<&Character::runClip_>("runClip", clip()),
                          field<&Character::jumpClip_>("jumpClip", clip()),
                      },
              });
  return kType;
}

// A model's origin is at its feet, and a primitive's is at its centre.
float Character::feetOffset() const {
  return owner()->as<Primitive>() != nullptr ? -std::abs(placeOf(*owner()).scale.z) / 2 : 0;
}

const std::shared_ptr<const Collider>& Character::collider() const {
  if (!collider_) {
    const Vec3 half(walker_.radius, walker_.radius, std::max(walker_.height / 2, walker_.radius));
    collider_ = std::make_shared<const Collider>(Collider::Kind::Capsule,
                                                 kUp * (feetOffset() + half.z), half);
  }
  return collider_;
}

void Character::tick(Simulation& simulation, float seconds) {
  Spatial* const body = owner();
  if (body == nullptr) return;
  // Read the position from the node, since a script may have moved it.
  walker_.node = body->id();
  walker_.feet = Vec3(body->world()[3]) + kUp * feetOffset();
  const Quat front = frontOf(*body);
  if (!motion_) {
    const float heading = headingOf(body->worldRotation() * front * kForward);
    const float pitch = view_ == View::ThirdPerson ? -0.3F : 0;
    motion_ = {.start = walker_.feet,
               .look = {heading, pitch},
               .heading = heading,
               .eyeHeight = walker_.feet.z};
  }
  rideFloor();
  steer(simulation.input(), seconds);
  walker_.advance(simulation.physics(), motion_->velocity * seconds, seconds);
  const Node* floor = walker_.floor ? scene()->node(*walker_.floor) : nullptr;
  if (floor != nullptr && floor->as<Spatial>() != nullptr)
    motion_->floorWorld = floor->as<Spatial>()->world();

  const bool fell = walker_.feet.z < motion_->start.z - kFallLimit && walker_.rise < -40;
  if (fell) {
    walker_.feet = motion_->start;
    walker_.rise = 0;
  }
  std::ignore = body->moveTo(walker_.feet - kUp * feetOffset(),
                             glm::angleAxis(motion_->heading, kUp) * front);
  aimCamera(simulation.physics(), seconds);
  if (auto* model = body->as<Model>(); model != nullptr && model->mesh() != nullptr)
    animate(*model);
  if (Message message("fell", body->id()); fell) body->send(message);
}

void Character::rideFloor() {
  const Node* node = walker_.floor ? scene()->node(*walker_.floor) : nullptr;
  const Spatial* floor = node != nullptr ? node->as<Spatial>() : nullptr;
  if (floor == nullptr || floor->world() == motion_->floorWorld) return;
  const Vec3 carried =
      transformPoint(floor->world() * glm::inverse(motion_->floorWorld), walker_.feet);
  if (glm::distance(carried, walker_.feet) < walker_.height) walker_.feet = carried;
}

void Character::steer(const GameInput& input, float seconds) {
  constexpr float kSecondsToSpeed = 0.1F;
  constexpr float kTurnRate = 12;  // Radians a second.
  Motion& motion = *motion_;
  motion.look += glm::radians(input.look()) * Vec2(-1, 1);
  motion.look.y = std::clamp(motion.look.y, -1.5F, view_ == View::FirstPerson ? 1.5F : 0.6F);

  const Vec2 push = input.move() / std::max(glm::length(input.move()), 1.0F);
  const Vec2 way = glm::angleAxis(motion.look.x, kUp) * Vec3(push, 0);
  const Vec2 wanted = way * (input.down("run") ? std::max(runSpeed_, speed_) : speed_);
  motion.velocity =
      glm::mix(motion.velocity, wanted, std::min(seconds / kSecondsToSpeed * 2, 1.0F));
  if (view_ == View::FirstPerson) {
    motion.heading = motion.look.x;
  } else if (way != Vec2(0)) {
    const float turn = std::remainder(headingOf({way, 0}) - motion.heading, glm::two_pi<float>());
    motion.heading += approach(0, turn, kTurnRate * seconds);
  }

  motion.sinceFloor = walker_.floor ? 0 : motion.sinceFloor + seconds;
  motion.sinceJump = input.pressed("jump") ? 0 : motion.sinceJump + seconds;
  if (jumps() && std::max(motion.sinceFloor, motion.sinceJump) < kGraceSeconds) {
    walker_.rise = std::sqrt(2 * walker_.gravity * jumpHeight_);
    motion.sinceFloor = motion.sinceJump = kGraceSeconds;
  }
}

void Character::aimCamera(const Physics& physics, float seconds) {
  Camera* const camera = childOf<Camera>(*owner());
  if (camera == nullptr) return;
  float& eyeHeight = motion_->eyeHeight;
  eyeHeight = std::clamp(glm::mix(eyeHeight, walker_.feet.z, std::min(20 * seconds, 1.0F)),
                         walker_.feet.z - walker_.stepHeight, walker_.feet.z + walker_.stepHeight);
  const Quat look = glm::angleAxis(motion_->look.x, kUp) * glm::angleAxis(motion_->look.y, kRight);
  Vec3 eye(Vec2(walker_.feet), eyeHeight + kEyeShare * walker_.height);
  if (view_ == View::ThirdPerson) {
    const Vec3 back = look * -kForward;
    const auto wall =
        physics.sweep(eye, eye + back * distance_, {.radius = walker_.radius / 2}, owner()->id());
    eye += back * (wall ? wall->distance : distance_);
  }
  std::ignore = camera->moveTo(eye, look);
}

void Character::animate(Model& model) const {
  const float pace = glm::length(motion_->velocity);
  const bool stands = pace < 0.1F * speed_;
  if (model.mesh()->hasTimeline()) {
    // The whole timeline is taken as one stride, about as long as the character is tall.
    const float frames = static_cast<float>(model.mesh()->frameCount - 1) * pace / walker_.height;
    return setIfOther(
        model, {{"speed", stands ? 0 : std::min(frames, 999.0F)}, {"blendWeight", stands ? 1 : 0}});
  }
  const auto clip = [&](const std::string& chosen, std::initializer_list<std::string_view> words) {
    return chosen.empty() ? std::string(guessClip(*model.mesh(), words)) : chosen;
  };
  const bool flies = !walker_.floor && (walker_.rise > 0 || motion_->sinceFloor > kGraceSeconds);
  if (const std::string jump = flies ? clip(jumpClip_, {"jump", "fall"}) : ""; !jump.empty())
    return keepPlaying(model, {.name = jump, .loops = false});
  keepPlaying(model, {.name = stands                 ? clip(idleClip_, {"idle", "stand", "survey"})
                              : pace > 1.1F * speed_ ? clip(runClip_, {"run", "sprint", "walk"})
                                                     : clip(walkClip_, {"walk", "run", "sprint"})});
}

}  // namespace hangar
