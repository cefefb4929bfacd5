#pragma once

#include <optional>

#include "logic/names.hpp"
#include "parkan/world/mission.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// What scripts take this node for, if they can name it.
std::optional<logic::Role> roleOf(const Node& node);

/// All that the mission's scripts can name, keyed by node id. `loaded` is its file, if that is at
/// hand, which tells what has been deleted since.
logic::Names namesIn(Scene& scene, const parkan::Mission* loaded);

}  // namespace hangar
