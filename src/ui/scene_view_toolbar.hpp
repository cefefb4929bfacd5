#pragma once

#include <imgui.h>

namespace hangar {
class Editor;
struct ToolSettings;
}  // namespace hangar

namespace hangar::ui {

/// Across the top of the window; leaves the cursor below itself.
void drawSceneToolbar(Editor& editor, ToolSettings& settings);
/// The five tools, in a window of their own that floats at the top left corner of the picture.
void drawToolStrip(Editor& editor, ImVec2 corner);

}  // namespace hangar::ui
