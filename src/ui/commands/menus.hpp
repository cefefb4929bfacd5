#pragma once

#include <array>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace hangar {
class Commands;
class Editor;
struct Command;
}  // namespace hangar

namespace hangar::ui {

constexpr std::array<std::string_view, 8> kMenus{"File",  "Edit", "Add",    "View",
                                                 "Tools", "Game", "Window", "Help"};

/// The commands of one menu, section by section.
std::vector<const Command*> commandsIn(const Commands& commands, std::string_view menu);

/// Fills the open popup with the commands of one menu, or of some of its sections, in as many
/// columns as it takes to fit the canvas.
void drawMenuItems(Editor& editor, std::string_view menu,
                   std::initializer_list<std::string_view> sections = {});
/// In the current window's menu bar. During Play it also says that changes are to a copy.
void drawMenuBar(Editor& editor);
void menuSeparator();
/// A row that opens a menu beside it. If it gives true, fill that and `ImGui::EndPopup()`.
bool beginSubmenu(std::string_view name, const char* glyph, std::string_view words);

}  // namespace hangar::ui
