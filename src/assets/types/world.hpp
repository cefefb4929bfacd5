#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "assets/types/model.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/world/areals.hpp"
#include "parkan/world/building.hpp"
#include "parkan/world/sky.hpp"
#include "parkan/world/terrain.hpp"

namespace hangar::assets {

struct Effect;

/// A `Land.msh`, with the two wears beside it.
struct Map {
  parkan::Terrain data;
  Wear colours{};  ///< Either may lack rows that faces use.
  Wear details{};
};

/// A `Land.map`.
struct Areals {
  std::vector<parkan::Areal> data;
};

/// A `sky.ske`, with the wear beside it.
struct Sky {
  parkan::Sky data;
  Wear wear{};
  Shared<Effect> lightning{};  ///< Null unless a keyframe names one.

  /// Null where the wear lacks the row.
  const Asset<Material>* materialOf(model::SkyRow row) const;
};

/// What a model that was assembled from a `.dat` or a prototype has besides its shape.
struct Design {
  /// The nodes of the model that one component became. A mounted part's first stands at its socket.
  struct Part {
    std::size_t firstNode = 0;
    std::size_t nodeCount = 0;
    bool missing = false;  ///< A marker stands in for it.
    std::string mesh{};    ///< The ref of its model.
  };

  /// A prototype on its own is one component, with the type word 0.
  parkan::Assembly assembly{};
  std::uint32_t rootType = 0;                ///< The tag of the first component's prototype.
  std::vector<std::optional<Part>> parts{};  ///< By component; none for one that is not shown.
  parkan::Footprint footprint{};             ///< Has no rings unless it is a building.
  std::vector<parkan::PathVertex> path{};    ///< Empty unless it is a building.
  std::set<std::string> archives{};          ///< Of its prototypes and models, dropped or not.

  /// Neither a building nor scenery.
  bool isMobile() const {
    return !assembly.isBuilding() && rootType != parkan::kSceneryType &&
           rootType != parkan::kBuildingType;
  }
};

/// The ref of the `Land.map` that goes with a map.
std::string arealsOf(std::string_view map);

}  // namespace hangar::assets
