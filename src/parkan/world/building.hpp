#pragma once

#include <cstdint>
#include <vector>

#include "core/bytes.hpp"
#include "core/math.hpp"
#include "core/result.hpp"

// What a building has beside its model: the ground that it stands on, and the ways through it.
namespace hangar::parkan {

/// A building's `.bas`, in its model's space. Rings run counter-clockwise and are not closed.
struct Footprint {
  using Ring = std::vector<Vec3>;

  std::vector<Ring> inner{};  ///< Traces the building.
  std::vector<Ring> outer{};  ///< Bounds the ground that the game reshapes for it.
};

Result<Footprint> readFootprint(Bytes payload);
Buffer writeFootprint(const Footprint& footprint);

/// A point of a building's interior path graph, where a hosted unit can start.
struct PathVertex {
  Vec3 position{0};
  std::uint32_t node = 0;  ///< The node whose space `position` is in. Not checked.
};

/// From a `MESH` payload. Most models have none.
Result<std::vector<PathVertex>> readPathVertices(Bytes model);

}  // namespace hangar::parkan
