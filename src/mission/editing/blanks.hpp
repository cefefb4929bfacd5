#pragma once

#include "editor/editor.hpp"
#include "mission/nodes/trigger.hpp"

// Filling in the blanks of a condition or an action.
namespace hangar {

/// Has the next click in the Scene view fill in a blank, and the clicks after it those that are
/// still empty.
void pickForBlank(Editor& editor, NodeId clause, const Property& blank);
/// The same from the first empty one, if there is any.
void pickForEmptyBlanks(Editor& editor, NodeId clause);
/// Whether a click in the Scene view can fill it.
bool canBePicked(const Property& blank);
/// A list gains the node, or loses it if it has it.
Result<> fillBlank(Editor& editor, const Clause& clause, const Property& blank, NodeId node);

}  // namespace hangar
