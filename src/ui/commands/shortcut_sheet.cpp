#include "ui/commands/shortcut_sheet.hpp"

#include <algorithm>

#include "editor/editor.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

struct Entry {
  Label action;
  std::string keys;
};

struct Group {
  std::string_view title;
  std::vector<Entry> entries{};
};

std::vector<Group> groupsOf(Editor& editor) {
  const std::string control = editor.mac ? "Cmd" : "Ctrl";
  const std::string alt = editor.mac ? "Option" : "Alt";
  std::vector<Group> groups{
      {tr("Moving around"),
       {{translated("Orbit"), alt + tr("+Drag")},
        {translated("Orbit without {}", alt), control + tr("+Right drag")},
        {translated("Pan"), tr("Middle drag")},
        {translated("Pan on a trackpad"), alt + tr("+Shift+Drag")},
        {translated("Zoom"), tr("Wheel or pinch")},
        {translated("Look around"), tr("Right drag")},
        {translated("Fly while looking"), "W A S D Q E"},
        {translated("Fly faster"), tr("Space or Shift")},
        {translated("Flight speed"), tr("Wheel")}}},
      {tr("Selecting and dragging"),
       {{translated("Select in a box"), tr("Drag")},
        {translated("Add or take away"), control + tr("+Click")},
        {translated("Range of rows"), tr("Shift+Click")},
        {translated("Expand all below"), alt + tr("+Click")},
        {translated("Drag a number finely"), alt},
        {translated("Snap while dragging"), control},
        {translated("Cancel a drag"), "Escape"}}},
  };
  for (const std::string_view menu : kMenus) {
    Group group{tr(menu)};
    for (const Command* command : commandsIn(editor.commands(), menu)) {
      if (command->shortcuts.empty()) continue;
      group.entries.push_back(
          {translated(command->label), command->shortcuts.front().label(editor.mac)});
    }
    if (!group.entries.empty()) groups.push_back(std::move(group));
  }
  return groups;
}

float heightOf(const Group& group) {
  return static_cast<float>(group.entries.size() + 1) * List::rowHeight() + px(12);
}

void drawGroup(const Group& group, ImVec2 at, float width) {
  const ImVec2 size(width, List::rowHeight());
  {
    const ScopedFont font(Weight::Semibold);
    drawText(at, at + size, group.title, colour::kAccent);
  }
  for (const Entry& entry : group.entries) {
    at.y += size.y;
    const float keysLeft = drawKeyCap(entry.keys, at.x + width, at.y, at.y + size.y);
    drawText(at, {keysLeft - px(6), at.y + size.y}, entry.action.shown);
    mark("shortcuts/" + entry.action.name, at, at + size);
  }
}

/// Puts each group in the column that is shortest so far.
void drawColumns(const std::vector<Group>& groups) {
  const float gap = px(28);
  const float room = ImGui::GetContentRegionAvail().x + gap - px(16);
  std::vector<float> heights(std::max(static_cast<int>(room / px(250)), 1));
  const float pitch = std::floor(room / static_cast<float>(heights.size()));
  const ImVec2 origin = ImGui::GetCursorScreenPos() + px(8, 0);
  for (const Group& group : groups) {
    const auto shortest = std::ranges::min_element(heights);
    drawGroup(group,
              origin + ImVec2(pitch * static_cast<float>(shortest - heights.begin()), *shortest),
              pitch - gap);
    *shortest += heightOf(group);
  }
  ImGui::Dummy({1, std::ranges::max(heights) - px(6)});
}

}  // namespace

ShortcutSheet::ShortcutSheet(Editor& editor) : editor_(editor) {
  editor.commands().add({.id = "help.shortcuts",
                         .label = "Keys and Mouse",
                         .menu = "Help",
                         .icon = "keyboard",
                         .shortcuts = {{"F1"}, {"?", {.shift = true}}},
                         .run = [this] {
                           opening_ = true;
                           return Result<>();
                         }});
}

void ShortcutSheet::draw() {
  if (!beginDialogue("shortcuts", opening_, 840)) return;
  ImGui::SetCursorPosX(px(18));
  {
    const ScopedFont font(Weight::Semibold, 15);
    ImGui::AlignTextToFramePadding();
    label(tr("Keys and mouse"));
  }
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetFrameHeight() - px(10));
  if (iconButton("shortcuts/close", icon::kX, tr("Close"))) ImGui::CloseCurrentPopup();
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, dialogueRoom() - px(16)});
  if (ImGui::BeginChild("groups", {}, ImGuiChildFlags_AutoResizeY)) drawColumns(groupsOf(editor_));
  ImGui::EndChild();
  ImGui::EndPopup();
}

}  // namespace hangar::ui
