#include "mission/play/marches.hpp"

#include "mission/file/export.hpp"
#include "scene/ground/ground.hpp"
#include "sim/behaviours/driver.hpp"

namespace hangar {
namespace {

constexpr float kSpeed = 11;  // The speed of the game's slowest warriors, in units a second.
constexpr float kTurnRate = 4;
constexpr int kPatrolCorners = 6;
constexpr std::size_t kMostOrders = 64;

}  // namespace

void Marches::give(std::uint32_t unit, const Order& order, std::uint32_t insert) {
  March& march = marches_[unit];
  if (insert != 1 && insert != 2) march.orders.clear();
  if (insert != 1) march.way.clear();
  march.orders.insert(insert == 1 ? march.orders.end() : march.orders.begin(), order);
  if (march.orders.size() > kMostOrders) march.orders.pop_back();
}

std::uint32_t Marches::orderOf(std::uint32_t unit) const {
  const auto found = marches_.find(unit);
  return found != marches_.end() ? found->second.orders.front().code : 0;
}

bool Marches::findWay(March& march, Vec2 from) {
  const Terrain* terrain = missionTerrainOf(scene_);
  if (!routes_ && terrain != nullptr && terrain->areals()) routes_.emplace(*terrain->areals());
  const Order& order = march.orders.front();
  for (int tries = order.patrolRadius > 0 ? kPatrolCorners : 1; tries > 0; --tries) {
    const float angle = glm::two_pi<float>() * static_cast<float>(march.leg++) / kPatrolCorners;
    const Vec2 goal = order.place + Vec2(std::cos(angle), std::sin(angle)) * order.patrolRadius;
    if (const auto way = routes_ ? routes_->between(from, goal) : std::vector{goal}) {
      march.way.assign(way->begin(), way->end());
      return true;
    }
  }
  return false;
}

void Marches::walk(MissionObject& unit, March& march, float seconds) {
  const Vec3 from = unit.world()[3];
  const Vec2 ahead = march.way.front() - Vec2(from);
  const float left =
      glm::length(ahead) - (march.way.size() == 1 ? march.orders.front().shortBy : 0);
  if (left <= kSpeed * seconds) march.way.pop_front();
  if (left <= 1e-3F) return;
  const Vec2 to = Vec2(from) + glm::normalize(ahead) * std::min(left, kSpeed * seconds);
  const auto groundAt = [&](Vec2 point) {
    return scene_.ground().heightsAt(point).ground.value_or(0);
  };
  if (unit.displaced()) {
    std::ignore = unit.set("host", NodeRef{});
    std::ignore = unit.set("hostVertex", MissionObject::kNoVertex);
  }
  std::ignore =
      unit.moveTo({to, from.z + groundAt(to) - groundAt(from)},
                  glm::slerp(unit.worldRotation(), facing({ahead, 0}), kTurnRate * seconds));
}

std::vector<Marches::Ended> Marches::advance(float seconds) {
  std::vector<Ended> ended;
  for (auto& [id, march] : marches_) {
    MissionObject* unit = roster_.object(id);
    if (unit == nullptr || childOf<Driver>(*unit) != nullptr) {
      march.orders.clear();
      continue;
    }
    const bool hasWay = !march.way.empty() || findWay(march, unit->world()[3]);
    if (hasWay) walk(*unit, march, seconds);
    if (!march.way.empty() || (hasWay && march.orders.front().patrolRadius > 0)) continue;
    march.orders.pop_front();
    ended.push_back({id, hasWay});
  }
  std::erase_if(marches_, [](const auto& each) { return each.second.orders.empty(); });
  return ended;
}

}  // namespace hangar
