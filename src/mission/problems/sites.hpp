#pragma once

#include <span>
#include <vector>

#include "mission/problems/problems.hpp"
#include "parkan/world/areals.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {

/// Adds the problems with where objects stand. Of an object that is where it was loaded, only being
/// off the map or under it is reported: the game's own missions bend the other rules.
void checkSites(std::vector<MissionProblem>& problems, const MissionDraft& draft,
                const Ground& ground, std::span<const parkan::Areal> areals);

}  // namespace hangar
