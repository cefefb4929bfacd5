#pragma once

#include "editor/editor.hpp"
#include "mission/nodes/trigger.hpp"

// Filling in the blanks of a condition or an action.
namespace hangar {

/// Has the next click in the Scene view fill in a blank, and the clicks after it those that are
/// still empty.
void pickForBlank(Editor& editor, NodeId clause, const Property& blank);
/// Like `pickForBlank`, from the clause's first empty blank, if any.
void pickForEmptyBlanks(Editor& editor, NodeId clause);
/// Whether a click in the Scene view can fill `blank`.
bool canBePicked(const Property& blank);
/// If the blank is a list, adds the node, or removes it if already listed.
Result<> fillBlank(Editor& editor, const Clause& clause, const Property& blank, NodeId node);

}  // namespace hangar
