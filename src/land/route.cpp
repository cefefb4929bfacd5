#include "land/route.hpp"

#include <algorithm>
#include <map>
#include <queue>

namespace hangar::land {
namespace {

/// The midpoint of an edge that the two areals share.
Vec2 gateOf(const parkan::Areal& from, const parkan::Areal& to) {
  const auto isShared = [&](Vec3 corner) {
    return std::ranges::contains(to.outline, Vec2(corner), [](Vec3 each) { return Vec2(each); });
  };
  for (std::size_t index = 0; index < from.outline.size(); ++index) {
    const Vec3 start = from.outline[index];
    const Vec3 end = from.outline[(index + 1) % from.outline.size()];
    if (isShared(start) && isShared(end)) return (start + end) / 2.0F;
  }
  return to.anchor();
}

}  // namespace

Routes::Routes(std::vector<parkan::Areal> areals)
    : areals_(std::move(areals)), neighbours_(parkan::neighboursOf(areals_)) {}

bool Routes::isClear(Vec2 from, Vec2 to) const {
  constexpr float kStep = 2;
  const int steps = static_cast<int>(glm::distance(from, to) / kStep) + 1;
  const parkan::Areal* areal = nullptr;
  for (int step = 1; step <= steps; ++step) {
    const Vec2 point = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
    if (areal == nullptr || parkan::arealAt({areal, 1}, point) == nullptr)
      areal = parkan::arealAt(areals_, point);
    if (areal == nullptr || !areal->walkable) return false;
  }
  return true;
}

std::optional<std::vector<Vec2>> Routes::between(Vec2 from, Vec2 to) const {
  const parkan::Areal* start = parkan::arealAt(areals_, from);
  const parkan::Areal* goal = parkan::arealAt(areals_, to);
  if (start == nullptr || goal == nullptr) return std::nullopt;

  struct Visit {
    float estimate;
    float walked;
    std::size_t areal;
    std::size_t before;
    Vec2 gate;

    bool operator<(const Visit& other) const { return estimate > other.estimate; }
  };
  const auto first = static_cast<std::size_t>(start - areals_.data());
  const auto last = static_cast<std::size_t>(goal - areals_.data());
  std::map<std::size_t, Visit> reached;
  std::priority_queue<Visit> open;
  open.push({0, 0, first, first, from});
  while (!reached.contains(last)) {
    if (open.empty()) return std::nullopt;
    const Visit visit = open.top();
    open.pop();
    if (!reached.emplace(visit.areal, visit).second) continue;
    for (const std::size_t next : neighbours_[visit.areal]) {
      if (!areals_[next].walkable || reached.contains(next)) continue;
      const Vec2 gate = gateOf(areals_[visit.areal], areals_[next]);
      const float walked = visit.walked + glm::distance(visit.gate, gate);
      open.push({walked + glm::distance(gate, to), walked, next, visit.areal, gate});
    }
  }
  // Walk back from the goal, dropping each gate that a clear straight line can bypass.
  std::vector<Vec2> points{to};
  for (std::size_t areal = last; areal != first; areal = reached.at(areal).before) {
    const Visit& visit = reached.at(areal);
    if (!isClear(reached.at(visit.before).gate, points.back())) points.push_back(visit.gate);
  }
  std::ranges::reverse(points);
  return points;
}

}  // namespace hangar::land
