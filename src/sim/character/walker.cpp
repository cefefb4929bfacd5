#include "sim/character/walker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangar {
namespace {

constexpr float kSkin = 0.02F;  // The gap between the capsule and walls.
constexpr float kFastestFall = 55;
constexpr float kSlipSpeed = 4;

Vec3 levelOf(Vec3 direction) { return unitOr({Vec2(direction), 0}, Vec3(0)); }

}  // namespace

bool Walker::canStandOn(const Hit& ground) const {
  return ground.normal.z >= std::cos(glm::radians(steepest)) - 1e-3F;
}

std::optional<Hit> Walker::sweep(const Physics& physics, Vec3 from, Vec3 step) const {
  const float length = std::max(height - stepHeight - 2 * radius, 0.0F);
  const Vec3 centre = from + kUp * (stepHeight + radius + length / 2);
  return physics.sweep(centre, centre + step,
                       {.radius = radius, .length = length, .leavesWhatItTouches = true}, node);
}

Vec3 Walker::slide(const Physics& physics, Vec3 step) const {
  const Vec3 wanted = step;
  Vec3 place = feet;
  for (int attempt = 0; attempt < 3 && glm::dot(step, wanted) > 1e-9F; ++attempt) {
    const float length = glm::length(step);
    const std::optional<Hit> wall = sweep(physics, place, step * (1 + kSkin / length));
    if (!wall) return place + step;
    const float share = std::clamp((wall->distance - kSkin) / length, 0.0F, 1.0F);
    place += step * share;
    step *= 1 - share;
    step -= levelOf(wall->normal) * glm::dot(step, levelOf(wall->normal));
  }
  return place;
}

std::optional<Hit> Walker::groundAt(const Physics& physics, Vec3 place, float reach) const {
  const float ball = 0.7F * radius;
  const Physics::Probe ray{.meetsLoose = true};
  const Vec3 top = place + kUp * (stepHeight + ball + kSkin);
  std::optional<Hit> edge =
      physics.sweep(top, place + kUp * (ball - reach), {.radius = ball, .meetsLoose = true}, node);
  if (!edge) return std::nullopt;
  // On a slope the sphere touches off-centre, so use the point directly under the feet.
  const std::optional<Hit> below = physics.sweep(top, place - kUp * reach, ray, node);
  if (below && glm::dot(below->normal, edge->normal) > 0.99F) return below;
  // On an edge the contact normal is slanted, so get the real normal from the face behind the edge.
  const Vec3 inside = edge->point + levelOf(edge->point - place) * kSkin;
  if (const auto face = physics.sweep(inside + kUp * ball, inside - kUp * ball, ray, node))
    edge->normal = face->normal;
  return !canStandOn(*edge) && below && canStandOn(*below) ? below : edge;
}

void Walker::advance(const Physics& physics, Vec2 step, float seconds) {
  const bool stood = std::exchange(floor, std::nullopt) && rise <= 0;
  const float climb = (rise - gravity * seconds / 2) * seconds;
  rise = std::max(rise - gravity * seconds, -kFastestFall);
  // A grounded walker snaps down to the ground on slopes and steps.
  const float reach = stood ? stepHeight : std::max(-climb, 0.0F);

  Vec3 next = slide(physics, {step, 0});
  std::optional<Hit> ground = groundAt(physics, next, reach);
  if (ground && !canStandOn(*ground) && ground->point.z > feet.z - kSkin) {
    const Vec3 downhill = levelOf(ground->normal);
    const Vec3 along = Vec3(step, 0) - downhill * std::min(glm::dot(Vec3(step, 0), downhill), 0.0F);
    next = slide(physics, along + (stood ? Vec3(0) : downhill * kSlipSpeed * seconds));
    ground = groundAt(physics, next, reach);
  }

  next.z += climb;
  if (climb > 0 && sweep(physics, {Vec2(next), feet.z}, kUp * (climb + kSkin))) {
    next.z = feet.z;
    rise = 0;
  }
  if (ground && rise <= 0 && canStandOn(*ground)) {
    next.z = ground->point.z;
    floor = ground->node;
    rise = 0;
  } else if (ground && ground->point.z > next.z) {
    next.z = ground->point.z;
    rise = std::max(rise, -kSlipSpeed);
  }
  feet = next;
}

}  // namespace hangar
