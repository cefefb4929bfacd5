#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/nodes/spatial.hpp"

namespace hangar {

/// How the Scene view shows a marker.
struct Marking {
  enum class Symbol : std::uint8_t { Corner, Base, Zone, Deposit };

  Symbol symbol = Symbol::Corner;
  Vec3 colour{1};
  std::vector<float> rings{};    ///< Radii of circles on the ground around it.
  std::optional<Vec3> lineTo{};  ///< In the world.
};

/// A place that only the Scene view shows.
class Marker : public Spatial {
 public:
  Marker() { askFor(Duty::Listed); }

  virtual Marking marking() const { return {}; }
};

}  // namespace hangar
