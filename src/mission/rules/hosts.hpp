#pragma once

#include <span>

#include "editor/document/history.hpp"
#include "mission/nodes/mission_object.hpp"

// Units that start in a building. A unit stays in its host until it is moved apart from it.
namespace hangar {

/// Clears the unit's host, so that it starts at its own position.
Result<> leaveHost(Transaction& edit, const MissionObject& unit);
/// Like `leaveHost`, but first sets the unit's position to where it is shown.
Result<> stepOutOfHost(Transaction& edit, const MissionObject& unit);
/// Before a drag of `nodes`, which must start from where the units among and below them are shown.
Result<> stepOutForDrag(Transaction& edit, std::span<const Spatial* const> nodes);

}  // namespace hangar
