#include "sim/behaviours/follow_camera.hpp"

#include <cmath>

#include "node/node_type.hpp"
#include "sim/behaviours/front.hpp"
#include "sim/physics/physics.hpp"
#include "sim/simulation.hpp"

namespace hangar {

const NodeType& FollowCamera::nodeType() {
  constexpr float kFar = 1e5;
  static const NodeType kType = NodeType::of<FollowCamera>({
      .name = "FollowCamera",
      .icon = "video",
      .help = "A camera that stays behind the selection in Play.",
      .base = &Camera::nodeType(),
      .properties =
          {
              field<&FollowCamera::distance_>(
                  "distance", {.help = "Behind its parent.", .min = -kFar, .max = kFar}),
              field<&FollowCamera::height_>(
                  "height", {.help = "Above what it looks at.", .min = -kFar, .max = kFar}),
              field<&FollowCamera::focusHeight_>(
                  "focusHeight",
                  {.help = "It looks this far above its parent.", .min = -kFar, .max = kFar}),
              field<&FollowCamera::lag_>(
                  "lag", {.help = "The seconds that it takes to catch up.", .min = 0, .max = 10}),
              field<&FollowCamera::avoidWalls_>(
                  "avoidWalls", {.help = "Comes closer rather than look through something."}),
          },
  });
  return kType;
}

void FollowCamera::pulse() {
  Camera::pulse();
  last_ = viewpoint();
  upright_.reset();
  tumbles_ = false;
  ticks_.disconnectAll();
  if (scene() == nullptr) return;
  // Restore the camera's pose after each tick: physics turns the parent after the update, and would
  // swing the camera with it.
  Simulation::of(*scene()).ticked.connect(ticks_, [this] {
    if (upright_ && scene() != nullptr) std::ignore = moveTo(last_.eye, last_.rotation);
  });
}

Vec3 FollowCamera::aheadOf(const Spatial& target) {
  constexpr float kTipped = 0.5F;  // The cosine of 60 degrees.
  const Quat turn = target.worldRotation();
  if (!upright_) upright_ = glm::inverse(turn) * kUp;
  tumbles_ = tumbles_ || (turn * *upright_).z < kTipped;
  if (!tumbles_) return unitOr({Vec2(turn * frontOf(target) * kForward), 0}, kForward);
  const Vec2 away = (Vec2(target.world()[3]) - Vec2(last_.eye)) * glm::sign(distance_);
  return unitOr({away, 0}, kForward);
}

void FollowCamera::update(float seconds) {
  const Spatial* target = spaceOf(parent());
  if (target == nullptr || scene() == nullptr || !Simulation::of(*scene()).ticking()) return;

  const Vec3 focus = Vec3(target->world()[3]) + kUp * focusHeight_;
  const Vec3 ahead = aheadOf(*target);
  Vec3 wanted = focus - ahead * distance_ + kUp * height_;
  if (avoidWalls_) {
    constexpr float kClearance = 0.6F;
    Physics& physics = Simulation::of(*scene()).physics();
    if (const auto wall = physics.sweep(focus, wanted, {kClearance}, target->id())) {
      wanted = focus + unitOr(wanted - focus, kUp) * std::max(wall->distance, kClearance);
    }
  }
  const float share = lag_ > 0 ? 1 - std::exp(-seconds / lag_) : 1;
  last_.eye = glm::mix(last_.eye, wanted, share);
  // Seen from straight above, the target's forward direction is up on the screen.
  const Vec3 top = distance_ == 0 ? ahead : kUp;
  const Quat look = facing(unitOr(focus - last_.eye, ahead), top);
  last_.rotation = glm::normalize(glm::slerp(last_.rotation, look, std::min(2 * share, 1.0F)));
  std::ignore = moveTo(last_.eye, last_.rotation);
}

}  // namespace hangar
