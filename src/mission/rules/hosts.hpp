#pragma once

#include <span>

#include "editor/document/history.hpp"
#include "mission/nodes/mission_object.hpp"

// Units that start in a building. A unit stays in its host until it is moved apart from it.
namespace hangar {

/// It starts wherever its position says.
Result<> leaveHost(Transaction& edit, const MissionObject& unit);
/// The same, after making the place where it is shown its position.
Result<> stepOutOfHost(Transaction& edit, const MissionObject& unit);
/// Before a drag of `nodes`, which must start from where the units among and below them are shown.
Result<> stepOutForDrag(Transaction& edit, std::span<const Spatial* const> nodes);

}  // namespace hangar
