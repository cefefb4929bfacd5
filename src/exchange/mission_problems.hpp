#pragma once

#include <string>
#include <vector>

#include "exchange/mission_export.hpp"

namespace hangar {

struct MissionProblem {
  NodeId node = 0;  ///< What to select to mend it; 0 if that is gone.
  std::string message;
  bool blocksExport = false;
};

/// What the game would refuse or silently drop, and what cannot be written at all. The first call
/// starts loading the map's walkable ground, which counts once it is there.
std::vector<MissionProblem> findProblems(Scene& scene);

/// A sentence that names the nodes a mission file has no place for; empty if there are none.
std::string describeLeftOut(Scene& scene);

}  // namespace hangar
