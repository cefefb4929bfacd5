#pragma once

#include <span>
#include <vector>

#include "mission/problems/problems.hpp"
#include "parkan/world/areals.hpp"

namespace hangar {

/// Adds a problem for each base that cannot be reached on foot from the player's. A base that is as
/// it was loaded, on the same ground, is passed over: the game's own missions have flyers.
void checkRoutes(std::vector<MissionProblem>& problems, const MissionDraft& draft,
                 std::span<const parkan::Areal> areals);

}  // namespace hangar
