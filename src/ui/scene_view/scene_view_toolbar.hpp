#pragma once

#include <imgui.h>

namespace hangar {
class Editor;
struct ToolSettings;
}  // namespace hangar

namespace hangar::ui {

/// Fills the window.
void drawSceneToolbar(Editor& editor, ToolSettings& settings);
/// The tools, in a window of their own at the top left corner of a picture, if that is high enough.
void drawToolStrip(Editor& editor, ImVec2 corner, float height);

}  // namespace hangar::ui
