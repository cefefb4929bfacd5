#pragma once

#include <string_view>

namespace hangar::ui {

/// A popup in the middle of the top of the canvas, which Escape or a click outside closes. `open`
/// asks for it and is cleared. If this gives true, fill the popup and `ImGui::EndPopup()`.
bool beginDialogue(const char* name, bool& open, float cssWidth);

/// The height that a dialogue's content may have.
float dialogueRoom();

/// Draws "Ctrl+K" as a key cap that ends at `right`. Gives where it starts.
float drawKeyCap(std::string_view keys, float right, float top, float bottom);

}  // namespace hangar::ui
