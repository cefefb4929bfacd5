#pragma once

#include <deque>
#include <map>
#include <optional>

#include "land/route.hpp"
#include "mission/play/roster.hpp"

namespace hangar {

/// Walks units to where their orders send them. They avoid cliffs and water, but not each other.
class Marches {
 public:
  struct Order {
    std::uint32_t code;  ///< The game's number for it.
    Vec2 place;
    float patrolRadius = 0;  ///< Above 0, it circles the place for good.
    float shortBy = 0;       ///< It stops so far from the place.
  };

  Marches(Scene& scene, const Roster& roster) : scene_(scene), roster_(roster) {}

  /// `insert` is the game's: 1 at the end, 2 at the start, 3 in place of the others.
  void give(std::uint32_t unit, const Order& order, std::uint32_t insert);
  void halt(std::uint32_t unit) { marches_.erase(unit); }
  /// 0 if the unit has no order.
  std::uint32_t orderOf(std::uint32_t unit) const;

  struct Ended {
    std::uint32_t unit;
    bool arrived;  ///< False if there is no route.
  };
  std::vector<Ended> advance(float seconds);

 private:
  struct March {
    std::deque<Order> orders{};
    std::deque<Vec2> way{};  ///< For the first order; empty until it is found.
    int leg = 0;             ///< Of a patrol.
  };

  bool findWay(March& march, Vec2 from);
  void walk(MissionObject& unit, March& march, float seconds);

  Scene& scene_;
  const Roster& roster_;
  std::optional<land::Routes> routes_;
  std::map<std::uint32_t, March> marches_;
};

}  // namespace hangar
