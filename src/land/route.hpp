#pragma once

#include <optional>
#include <span>
#include <vector>

#include "parkan/world/areals.hpp"

namespace hangar::land {

/// Finds ways on foot over a map's areals.
class Routes {
 public:
  explicit Routes(std::vector<parkan::Areal> areals);

  /// The points to walk to, of which `to` is the last. None if it cannot be reached.
  std::optional<std::vector<Vec2>> between(Vec2 from, Vec2 to) const;

 private:
  bool isClear(Vec2 from, Vec2 to) const;

  std::vector<parkan::Areal> areals_;
  std::vector<std::vector<std::size_t>> neighbours_;
};

}  // namespace hangar::land
