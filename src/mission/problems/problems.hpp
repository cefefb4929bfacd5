#pragma once

#include <string>
#include <vector>

#include "mission/file/export.hpp"

namespace hangar {

struct MissionProblem {
  NodeId node = 0;  ///< What to select to mend it; 0 if that is gone.
  std::string message;
  bool blocksExport = false;
  int line = 0;  ///< Of the script of that clan or `ClanScript`, from 1.
};

/// What the game would refuse or silently drop, and what cannot be written at all. The first call
/// starts loading the map's walkable ground, which is checked once it has loaded.
std::vector<MissionProblem> findProblems(Scene& scene);

}  // namespace hangar
