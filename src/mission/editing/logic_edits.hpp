#pragma once

#include "editor/editor.hpp"
#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/clan.hpp"
#include "mission/nodes/trigger.hpp"

// The edits of a mission's logic. Each that takes the editor is one undo step.
namespace hangar {

/// Turns the objectives, tips and briefing in the mission's files into nodes.
Result<> readTexts(Editor& editor);
Result<> addObjective(Editor& editor);
Result<> addTrigger(Editor& editor);
/// Where the Scene view looks from, after the selected shot or else last.
Result<> addShot(Editor& editor);
Result<> setShotFromView(Editor& editor, const BriefingShot& shot);
/// Fills in the blanks that have one likely answer. `type` is that of a condition or an action.
Result<NodeId> addClause(Editor& editor, const Trigger& trigger, const NodeType& type,
                         std::string_view kind);
/// The clan's `ClanScript`, which is made from its file if it has none.
Result<NodeId> scriptAsText(Editor& editor, const Clan& clan);
/// Swaps `node` with the previous or next node of its type.
Result<> shiftAmongItsKind(Editor& editor, const Node& node, bool earlier);

/// Puts `node` with the others of its type, or else into a new group named `group`.
Result<> placeWithItsKind(Transaction& edit, const NodePtr& node, std::string_view group);

}  // namespace hangar
