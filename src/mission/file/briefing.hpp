#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace hangar {

/// A loose node for each waypoint of a `briefing.cfg`.
std::vector<NodePtr> importShots(Bytes file);
/// The mission's file with the scene's shots. Values that were not edited keep their bytes.
Result<Buffer> exportBriefing(Scene& scene);

}  // namespace hangar
