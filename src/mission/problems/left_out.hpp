#pragma once

#include <string>
#include <vector>

#include "mission/problems/problems.hpp"

// The nodes that a mission's file has no place for.
namespace hangar {

/// Adds a problem for left-out nodes that look like part of the mission: models, stray markers.
void checkLeftOut(std::vector<MissionProblem>& problems, Scene& scene);

/// A sentence naming the other left-out nodes, such as lights and scripts; empty if none.
std::string describeLeftOut(Scene& scene);

}  // namespace hangar
