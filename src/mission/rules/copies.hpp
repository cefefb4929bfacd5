#pragma once

#include <span>

#include "editor/document/history.hpp"

// What becomes of a mission's nodes when they are pasted or duplicated.
namespace hangar {

/// A clan of another scene is the one of the same name here. If there is none and it owns some of
/// `pasted`, it is added. A building is never the same as one here.
Result<NodeId> counterpartInMission(Transaction& edit, const Node& named,
                                    std::span<const NodePtr> pasted);

/// Copies are new to the mission, and in no building but one that was copied with them. Only a
/// whole mission that comes into a scene without one stays what it was.
Result<> makeCopiesNew(Transaction& edit, std::span<Node* const> copies);

}  // namespace hangar
