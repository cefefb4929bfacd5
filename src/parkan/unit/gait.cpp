#include "parkan/unit/gait.hpp"

#include <algorithm>
#include <limits>

namespace hangar::parkan {

std::optional<std::size_t> anchorFor(const Mechanism& mechanism, float speed) {
  std::optional<std::size_t> best;
  float leastMiss = 0;
  for (std::size_t index = 0; index < mechanism.states.size(); ++index) {
    const MotionState& state = mechanism.states[index];
    const float miss = std::max({state.speeds.x - speed, speed - state.speeds.y, 0.0F});
    if (!state.anchor || state.isLimp || (best && miss >= leastMiss)) continue;
    best = index;
    leastMiss = miss;
  }
  return best;
}

// Dijkstra's search for the shortest cycle: `anchor` is the start and, left unvisited, also the
// goal.
std::vector<std::size_t> gaitThrough(const Mechanism& mechanism, std::size_t anchor) {
  constexpr float kUnreached = std::numeric_limits<float>::infinity();
  const std::size_t count = mechanism.states.size();
  std::vector<float> distance(count, kUnreached);
  std::vector<std::size_t> previous(count, anchor);
  std::vector<bool> settled(count);
  const auto leave = [&](std::size_t from, float soFar) {
    for (std::size_t to = 0; to < count; ++to) {
      const float cost = std::max(mechanism.costs[to * count + from], 0.0F);
      if (cost >= Mechanism::kNoLink || mechanism.states[to].isLimp || soFar + cost >= distance[to])
        continue;
      distance[to] = soFar + cost;
      previous[to] = from;
    }
  };
  leave(anchor, 0);
  while (!settled[anchor]) {
    std::size_t nearest = anchor;
    for (std::size_t state = 0; state < count; ++state) {
      if (!settled[state] && distance[state] < distance[nearest]) nearest = state;
    }
    settled[nearest] = true;
    if (nearest != anchor) leave(nearest, distance[nearest]);
  }

  std::vector<std::size_t> loop;
  for (std::size_t state = previous[anchor]; state != anchor; state = previous[state])
    loop.push_back(state);
  loop.push_back(anchor);
  std::ranges::reverse(loop);
  return loop;
}

}  // namespace hangar::parkan
