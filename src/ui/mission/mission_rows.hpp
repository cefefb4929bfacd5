#pragma once

namespace hangar {
class Editor;
class Node;
}  // namespace hangar

namespace hangar::ui {

/// The inspector's rows beside the properties: an object's role and id, and a clan's number and
/// relations.
void drawMissionRows(Editor& editor, const Node& node);

}  // namespace hangar::ui
