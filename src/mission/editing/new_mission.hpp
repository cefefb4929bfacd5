#pragma once

#include <string>

#include "core/later.hpp"
#include "editor/editor.hpp"

namespace hangar {

/// Makes the open scene, with its ground, a mission in one undo step. It gains a player with a hero
/// to drive, an enemy and a sky, and its units and scenery become the mission's. What the format
/// leaves undocumented comes from the game's first single mission, or without the game from the
/// demo's.
Later<Result<>> createMission(Editor& editor, std::string title);

}  // namespace hangar
