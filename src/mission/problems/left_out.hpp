#pragma once

#include <string>
#include <vector>

#include "mission/problems/problems.hpp"

// The nodes that a mission's file has no place for.
namespace hangar {

/// Adds a problem for those that look like a part of the mission: models, and stray markers.
void checkLeftOut(std::vector<MissionProblem>& problems, Scene& scene);

/// A sentence that names the others, such as lights and scripts; empty if there are none.
std::string describeLeftOut(Scene& scene);

}  // namespace hangar
