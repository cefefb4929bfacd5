#include "sim/behaviours/driver.hpp"

#include <algorithm>
#include <cmath>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "assets/types/rig.hpp"
#include "node/node_type.hpp"
#include "parkan/unit/rating.hpp"
#include "scene/effects.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/unit.hpp"
#include "sim/behaviours/clips.hpp"
#include "sim/behaviours/front.hpp"
#include "sim/physics/collider.hpp"
#include "sim/physics/physics.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

constexpr float kSteepest = 0.6F;   // The normal's z on the steepest climbable slope.
constexpr float kStepShare = 0.3F;  // The step height, as a fraction of the body's height.
constexpr float kFar = 1000;
constexpr float kSecondsToBlend = 0.2F;
constexpr float kHover = 2;          // A flyer's minimum altitude.
constexpr float kLeastPace = 0.05F;  // Below this speed, the body counts as standing.

Offer framesOf(const Node& node) { return parentsOffer(node, "frame"); }

}  // namespace

const NodeType& Driver::nodeType() {
  const auto frame = [](std::string_view help, float min = 0) {
    return PropertyHints{.help = help, .min = min, .max = 65535, .offer = framesOf};
  };
  static const NodeType kType =
      NodeType::of<Driver>(
          {
              .name = "Driver",
              .icon = "gamepad-2",
              .help =
                  "In Play, drives the selection with WASD and turns its turret with the mouse.",
              .base = &Behaviour::nodeType(),
              .properties =
                  {
                      field<&Driver::speed_>("speed",
                                             {.help = "Units a second.", .min = 0, .max = 200}),
                      field<&Driver::designSpeed_>(
                          "designSpeed",
                          {.help = "A unit goes as fast as its parts allow, in place of Speed."}),
                      field<&Driver::travel_>(
                          "travel", {.help = "With auto, a unit flies if its chassis is a flyer's.",
                                     .choices = {"auto", "ground", "air"}}),
                      field<&Driver::turnSpeed_>(
                          "turnSpeed", {.help = "Degrees a second.", .min = 0, .max = 1000}),
                      field<&Driver::leans_>("leans",
                                             {.help = "Tilts with the ground, as a vehicle does."}),
                      field<&Driver::walkStart_>("walkStart",
                                                 frame("The first frame of its walk.")),
                      field<&Driver::walkEnd_>("walkEnd",
                                               frame("The last; -1 is the model's last.", -1)),
                      field<&Driver::idleFrame_>("idleFrame", frame("Its pose while it stands.")),
                      field<&Driver::stride_>(
                          "stride",
                          {.help = "How far one walk carries it.", .min = 0.01F, .max = 1000}),
                      field<&Driver::turret_>(
                          "turret",
                          {.help = "A node that turns in place of the controller's turret."}),
                      field<&Driver::walkClip_>("walkClip", {.help = "An imported model's walk. If "
                                                                     "none, it is guessed.",
                                                             .offer = parentsClips}),
                      field<&Driver::idleClip_>("idleClip", {.help = "Its clip while it stands. If "
                                                                     "none, it is guessed.",
                                                             .offer = parentsClips}),
                  },
          });
  return kType;
}

// Starts loading the build here as well as in `tick`, so that the first tick waits for the load.
void Driver::pulse() {
  Behaviour::pulse();
  requestBuild();
}

void Driver::requestBuild() {
  const Unit* unit = parent()->as<Unit>();
  const bool wanted = designSpeed_ && scene() != nullptr && unit != nullptr &&
                      !unit->asset().empty() && assets::fileOf(unit->asset()) == unit->asset();
  build_ = wanted ? scene()->library().build(unit->asset()) : nullptr;
}

float Driver::topSpeed() const {
  const assets::Build* build = assets::valueOf(build_);
  const float rated = build != nullptr ? parkan::rate(*build).speed : 0;
  return rated > 0 ? rated : speed_;
}

bool Driver::flies() const {
  if (travel_ != Travel::Auto) return travel_ == Travel::Air;
  const Unit* unit = parent()->as<Unit>();
  return unit != nullptr && unit->isFlyer();
}

void Driver::tick(Simulation& simulation, float seconds) {
  Spatial* const body = owner();
  if (body == nullptr) return;
  const GameInput& input = simulation.input();
  const auto held = [&](const char* key, const char* other) {
    return input.down(key) || input.down(other) ? 1.0F : 0.0F;
  };
  constexpr float kReverse = 0.6F;
  constexpr float kSecondsToSpeed = 0.3F;
  const float throttle = input.move().y * (input.move().y < 0 ? kReverse : 1);
  const float steering = -input.move().x;
  requestBuild();
  const float speed = topSpeed();
  velocity_ = approach(velocity_, throttle * speed, speed * seconds / kSecondsToSpeed);

  const Transform place = placeOf(*body);
  if (!shape_) shape_ = fitCollider(*body, Collider::Kind::Box, place.scale);
  const Box box = shape_ ? Box{shape_->centre - shape_->half, shape_->centre + shape_->half}
                         : Box{{-0.5F, -0.5F, 0}, {0.5F, 0.5F, 1}};
  const Quat front = frontOf(*body);
  const float heading =
      headingOf(place.rotation * front * kForward) + steering * glm::radians(turnSpeed_) * seconds;
  const Vec3 ahead = glm::angleAxis(heading, kUp) * kForward;
  const Vec3 from = place.position + kUp * box.min.z;
  const Vec3 step = ahead * velocity_ * seconds;
  const float climb = held("Space", "KeyE") - held("KeyC", "KeyQ");
  const bool airborne = flies();
  const Vec3 to = airborne ? fly(simulation.physics(), from,
                                 step + kUp * (climb * speed / 2 * seconds), box.size())
                           : walk(simulation.physics(), from, step, box.size(), seconds);

  const Vec3 up = leans_ && !airborne ? slope_ : kUp;
  // Tilt the forward vector onto the slope vertically, so that the heading is unchanged.
  const Vec3 forward = ahead - kUp * (glm::dot(ahead, up) / up.z);
  std::ignore = body->moveTo(to - kUp * box.min.z, facing(forward, up) * front);

  if (auto* model = body->as<Model>(); model != nullptr && model->item()->model) {
    // The gait's pace while turning on the spot, as a fraction of top speed.
    constexpr float kTurnPaceShare = 0.35F;
    const float pace = glm::dot(to - from, ahead) / seconds;
    animate(*model, throttle == 0 && steering != 0 ? kTurnPaceShare * speed : pace, seconds);
    aim(*model, simulation, seconds);
  }
}

Vec3 Driver::slide(Physics& physics, Vec3 feet, Vec3 step, Vec3 size) const {
  if (step == Vec3(0)) return step;
  // Sweep a sphere at the body's leading end, above step height.
  const float radius = std::max(std::min(size.x, size.z * (1 - kStepShare)) / 2, 0.05F);
  const Vec3 ball = feet + kUp * (size.z * kStepShare + radius) +
                    glm::normalize(step) * std::max(size.y / 2 - radius, 0.0F);
  for (int attempt = 0; attempt < 3; ++attempt) {
    const auto wall = physics.sweep(ball, ball + step, {radius}, owner()->id());
    if (!wall || wall->normal.z >= kSteepest) return step;
    const Vec3 away = unitOr({Vec2(wall->normal), 0}, Vec3(0));
    step -= away * glm::dot(step, away) * 1.02F;
  }
  return Vec3(0);
}

Vec3 Driver::fly(Physics& physics, Vec3 feet, Vec3 step, Vec3 size) {
  constexpr float kLift = 0.15F;  // The fraction of the missing altitude gained in each tick.
  Vec3 next = feet + slide(physics, feet, {Vec2(step), 0}, size);
  const auto heightsAt = [&](Vec3 point) { return scene()->ground().heightsAt(point); };
  // Stop at the edge of the map.
  if (heightsAt(feet).ground && !heightsAt(next).ground) next = feet;
  next.z += step.z;

  const Vec3 top = next + kUp * size.z;
  const auto below = physics.sweep(top, top - kUp * kFar, {}, owner()->id());
  float floor = below ? below->point.z : -kFar;
  for (const std::optional<float> level : {heightsAt(next).ground, heightsAt(next).liquid})
    floor = std::max(floor, level.value_or(floor));
  if (next.z < floor + kHover)
    next.z = std::max(glm::mix(next.z - step.z, floor + kHover, kLift), next.z);
  next.z = std::max(next.z, floor);
  return next;
}

Vec3 Driver::walk(Physics& physics, Vec3 feet, Vec3 step, Vec3 size, float seconds) {
  const auto floorAt = [&](Vec3 point) -> std::optional<Hit> {
    const Vec3 waist = point + kUp * (size.z / 2);
    if (auto hit = physics.sweep(waist, waist - kUp * kFar, {}, owner()->id())) return hit;
    const std::optional<float> above = scene()->ground().heightsAt(point).ground;
    return above ? std::optional(Hit{.point = {Vec2(point), *above}}) : std::nullopt;
  };
  Vec3 next = feet + slide(physics, feet, step, size);
  std::optional<Hit> floor = floorAt(next);
  const auto isBarred = [&] {
    if (!floor) return true;
    const float rise = floor->point.z - feet.z;
    const std::optional<float> liquid = scene()->ground().heightsAt(next).liquid;
    return rise > 0 ? floor->normal.z < kSteepest
                    : rise < 0 && liquid && *liquid - floor->point.z > size.z / 2;
  };
  if (isBarred()) {
    floor = floorAt(feet);
    if (!floor) return next;  // With no ground at all, keep the current height.
    next = feet;
  }

  fall_ += Physics::kGravity * seconds;
  // Snap to the floor within this distance, so that walking down a slope is not a fall.
  const float drop = fall_ * seconds + 1.5F * glm::length(step);
  next.z =
      std::max(floor->point.z, feet.z - (feet.z - floor->point.z <= drop ? drop : fall_ * seconds));
  if (next.z == floor->point.z) fall_ = 0;
  if (floor->normal.z >= kSteepest) {
    slope_ = glm::normalize(glm::mix(slope_, floor->normal, std::min(8 * seconds, 1.0F)));
  }
  return next;
}

void Driver::animate(Model& model, float pace, float seconds) {
  if (!model.item()->model->data.hasTimeline()) return playClip(model, pace);
  const assets::Rig* rig = rigOf(*model.item());
  const bool isOverridden =
      walkStart_ != 0 || walkEnd_ >= 0 || idleFrame_ != 0 || stride_ != kUsualStride;
  if (rig != nullptr && !isOverridden) {
    const float speed = std::abs(pace) > kLeastPace ? pace : 0;
    if (const auto pose = strider_.advance(model.item()->model->data, rig->controller.mechanism,
                                           speed, seconds)) {
      return setIfOther(model, {{"speed", 0},
                                {"frame", pose->first},
                                {"blendFrame", pose->second},
                                {"blendWeight", pose->weight}});
    }
  }
  const auto lastFrame = static_cast<float>(model.item()->model->data.frameCount - 1);
  const float frames = (walkEnd_ < 0 ? lastFrame : std::min(walkEnd_, lastFrame)) - walkStart_;
  idleShare_ = approach(idleShare_, std::abs(pace) > kLeastPace ? 0 : 1, seconds / kSecondsToBlend);
  setIfOther(model, {{"loopStart", walkStart_},
                     {"loopEnd", walkEnd_},
                     {"speed", std::clamp(pace / stride_ * frames, -999.0F, 999.0F)},
                     {"blendFrame", idleFrame_},
                     {"blendWeight", idleShare_}});
}

void Driver::playClip(Model& model, float pace) const {
  const bool walks = std::abs(pace) > kLeastPace;
  std::string name = walks ? walkClip_ : idleClip_;
  if (name.empty()) name = guessClip(model.item()->model->data, {walks ? "walk" : "idle"});
  keepPlaying(model, {.name = name, .speed = pace < -kLeastPace ? -1.0F : 1.0F});
}

void Driver::aim(Model& model, Simulation& simulation, float seconds) {
  const std::optional<Ray> ray = simulation.input().ray(*scene());
  if (!ray) return;
  const auto hit = simulation.physics().sweep(ray->origin, ray->at(kFar), {}, model.id());
  gunner_.aim(model, hit ? hit->point : ray->at(kFar), turret_, seconds);
}

}  // namespace hangar
