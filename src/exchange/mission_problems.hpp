#pragma once

#include <string>
#include <vector>

#include "exchange/mission_export.hpp"
#include "parkan/areals.hpp"

namespace hangar {

struct MissionProblem {
  NodeId node = 0;  ///< What to select to mend it; 0 if that is gone.
  std::string message;
  bool blocksExport = false;
};

/// What the game would refuse or silently drop, and what cannot be written at all. `areals`
/// are those of the map, if they are at hand.
std::vector<MissionProblem> findProblems(Scene& scene, std::span<const parkan::Areal> areals = {});

/// A sentence that names the nodes a mission file has no place for; empty if there are none.
std::string describeLeftOut(const Scene& scene);

}  // namespace hangar
