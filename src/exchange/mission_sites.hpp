#pragma once

#include <span>
#include <vector>

#include "exchange/mission_problems.hpp"
#include "parkan/areals.hpp"
#include "scene/ground.hpp"

namespace hangar {

/// Adds the problems with where objects stand. Only leaving the map is reported for an object that
/// is where it was loaded: the game's own missions bend the other rules.
void checkSites(std::vector<MissionProblem>& problems, const MissionDraft& draft,
                const Ground& ground, std::span<const parkan::Areal> areals);

}  // namespace hangar
