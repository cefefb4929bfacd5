#pragma once

#include "editor/editor.hpp"

namespace hangar {

/// Whether a node of this type is of use only as the child of what it acts on.
bool actsOnParent(const NodeType& type);

/// Gives each selected node that has a place a child of this type, and selects those. With none
/// selected, a Script goes to the top level.
Result<> addBehaviour(Editor& editor, const NodeType& type);

/// Plays, with the keys driving `model` and the first viewport following it. The nodes needed are
/// added only to Play's copy of the scene.
Result<> drive(Editor& editor, NodeId model);

/// Gives `owner` a Driver, and a FollowCamera that the first viewport looks through.
Result<> makeDrivable(Transaction& edit, const Spatial& owner);

void addBehaviourCommands(Editor& editor);

}  // namespace hangar
