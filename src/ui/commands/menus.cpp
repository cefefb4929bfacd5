#include "ui/commands/menus.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "editor/editor.hpp"
#include "scene/nodes/prefab.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kSeparatorHeight = 9;

/// Draws the Play notice at the right end of the bar, in the longest wording that fits.
void drawPlayNotice(GameState state, const ImRect& room) {
  const std::string_view word = state == GameState::Paused ? tr("Paused") : tr("Playing");
  for (const std::string& words :
       {tr("{}: changes go to a copy, and Stop discards them", word),
        tr("{} a copy", state == GameState::Paused ? tr("Paused:") : word)}) {
    const ImRect pill({room.Max.x - textWidth(words) - px(42), room.Min.y + px(4)},
                      room.Max - px(6, 4));
    if (pill.Min.x < room.Min.x) continue;
    drawPlate(pill.Min, pill.Max, faded(colour::kPlaying, 0.2F));
    drawText(pill.Min + px(8, 0), pill.Max, state == GameState::Paused ? icon::kPause : icon::kPlay,
             colour::kPlaying);
    drawText(pill.Min + px(28, 0), pill.Max, words);
    mark("notice/play", pill.Min, pill.Max);
    return;
  }
}

/// Draws the button that ends the editing of a prefab.
void drawPrefabNotice(const Prefab& master, const ImRect& room) {
  std::string words = tr("Editing the prefab {}. Close", master.name());
  if (textWidth(words) + px(42) > room.GetWidth()) words = tr("Close prefab");
  const ImRect pill({room.Max.x - textWidth(words) - px(42), room.Min.y + px(4)},
                    room.Max - px(6, 4));
  ImGui::SetCursorScreenPos(pill.Min);
  if (ImGui::InvisibleButton("prefab", pill.GetSize())) runLater("prefab.finish");
  mark("button/prefab.finish");
  drawPlate(pill.Min, pill.Max, faded(colour::kAccent, ImGui::IsItemHovered() ? 0.45F : 0.25F));
  drawText(pill.Min + px(8, 0), pill.Max, icon::kBoxes, colour::kAccent);
  drawText(pill.Min + px(28, 0), pill.Max, words);
}

/// Draws the button that opens the command palette.
void drawPaletteButton(Editor& editor, const ImRect& room) {
  const std::string_view words = tr("Search commands");
  const Command& command = *editor.commands().find("help.palette");
  const std::string keys = command.shortcuts.front().label(editor.mac);
  const float width = textWidth(words) + textWidth(keys) + px(56);
  const ImRect box({room.Max.x - width - px(6), room.Min.y + px(3)}, room.Max - px(6, 3));
  if (box.Min.x < room.Min.x) return;
  ImGui::SetCursorScreenPos(box.Min);
  if (ImGui::InvisibleButton("palette", box.GetSize())) runLater(command.id);
  mark("button/" + command.id);
  drawPlate(box.Min, box.Max, ImGui::IsItemHovered() ? colour::kHover : colour::kPanel);
  drawText(box.Min + px(7, 0), box.Max, icon::kSearch, colour::kDim);
  drawText(box.Min + px(27, 0), box.Max, words, colour::kDim);
  drawText({box.Max.x - textWidth(keys) - px(8), box.Min.y}, box.Max, keys,
           faded(colour::kDim, 0.7F));
}

struct Column {
  std::span<const Command* const> commands;
  float width = 0;
};

/// The most height that a menu can have below the menu bar.
float mostMenuHeight() { return ImGui::GetIO().DisplaySize.y - px(36); }

/// Splits a menu that is too high for the canvas into columns, if the canvas is wide enough.
/// A section that fits in a column is not broken.
std::vector<Column> columnsOf(const Editor& editor, std::span<const Command* const> commands) {
  const float room = mostMenuHeight() - 2 * ImGui::GetStyle().WindowPadding.y;
  std::vector<Column> columns{{commands.first(0)}};
  float height = 0;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    const std::string_view section = commands[index]->section;
    const bool starts = index > 0 && commands[index - 1]->section != section;
    const float whole =
        static_cast<float>(std::ranges::count(commands, section, &Command::section)) *
        ImGui::GetFrameHeight();
    if (starts) height += px(kSeparatorHeight);
    if (index > 0 && height + (starts && whole <= room ? whole : ImGui::GetFrameHeight()) > room) {
      columns.push_back({commands.subspan(index, 0)});
      height = 0;
    }
    height += ImGui::GetFrameHeight();
    Column& column = columns.back();
    column.commands = {column.commands.data(), column.commands.size() + 1};
    column.width = std::max(column.width, commandItemWidth(editor, *commands[index]));
  }
  float width = px(12);
  for (const Column& column : columns) width += column.width + px(6);
  return width < ImGui::GetIO().DisplaySize.x ? columns : std::vector<Column>{{commands}};
}

void drawColumn(Editor& editor, std::span<const Command* const> commands) {
  const Command* previous = nullptr;
  for (const Command* command : commands) {
    if (previous != nullptr && previous->section != command->section) menuSeparator();
    commandItem(editor, *command);
    previous = command;
  }
}

}  // namespace

std::vector<const Command*> commandsIn(const Commands& commands, std::string_view menu) {
  std::vector<const Command*> found;
  for (const Command& command : commands.all()) {
    if (command.menu != menu) continue;
    const auto last =
        std::ranges::find(found.rbegin(), found.rend(), command.section, &Command::section);
    found.insert(last == found.rend() ? found.end() : last.base(), &command);
  }
  return found;
}

void menuSeparator() {
  const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  const ImVec2 from = ImGui::GetCursorScreenPos() + px(0, 4);
  ImGui::GetWindowDrawList()->AddRectFilled(from,
                                            from + ImVec2(ImGui::GetContentRegionAvail().x, px(1)),
                                            ImGui::GetColorU32(ImGuiCol_Separator));
  ImGui::Dummy(px(0, kSeparatorHeight));
}

void drawMenuItems(Editor& editor, std::string_view menu,
                   std::initializer_list<std::string_view> sections) {
  std::vector<const Command*> commands = commandsIn(editor.commands(), menu);
  std::erase_if(commands, [&](const Command* command) {
    return sections.size() > 0 && !std::ranges::contains(sections, command->section);
  });
  const std::vector<Column> columns = columnsOf(editor, commands);
  if (columns.size() == 1) return drawColumn(editor, commands);

  const auto style = ScopedStyle().set(ImGuiStyleVar_CellPadding, px(3, 0));
  if (!ImGui::BeginTable("columns", static_cast<int>(columns.size()),
                         ImGuiTableFlags_SizingFixedFit))
    return;
  for (const Column& column : columns) {
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, column.width);
  }
  for (const Column& column : columns) {
    ImGui::TableNextColumn();
    drawColumn(editor, column.commands);
  }
  ImGui::EndTable();
}

bool beginSubmenu(std::string_view name, const char* glyph, std::string_view words) {
  const ImGuiID popup = ImGui::GetID(name.data(), name.data() + name.size());
  ImGui::PushItemFlag(ImGuiItemFlags_AutoClosePopups, false);
  const bool chosen = menuItem(name, glyph, words, icon::kChevronRight);
  ImGui::PopItemFlag();
  if (chosen) ImGui::OpenPopup(popup);
  if (!ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None)) return false;
  ImGui::SetNextWindowPos(ImGui::GetItemRectMin());  // Dear ImGui moves a menu clear of its parent.
  return ImGui::BeginPopupMenuEx(popup, "submenu",
                                 ImGuiWindowFlags_ChildMenu | ImGuiWindowFlags_AlwaysAutoResize |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoTitleBar);
}

void drawMenuBar(Editor& editor) {
  const ImRect bar = ImGui::GetCurrentWindow()->MenuBarRect();
  if (!ImGui::BeginMenuBar()) return;
  ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset =
      ImFloor((bar.GetHeight() - ImGui::GetFontSize()) / 2);
  ImGui::SetCursorPosX(px(7));
  const float gap = bar.GetWidth() < px(440) ? 5 : 10;  // On a phone, all must still fit.
  float width = 0;
  for (const std::string_view menu : kMenus) width += textWidth(tr(menu)) + 2 * px(gap);
  const ScopedFont font(Weight::Regular, width > bar.GetWidth() ? kSmallTextSize : kTextSize);
  for (const std::string_view menu : kMenus) {
    if (commandsIn(editor.commands(), menu).empty()) continue;
    const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, px(gap, 6));
    const float left = ImGui::GetCursorScreenPos().x;
    mark(text("menu/{}", menu), {left, bar.Min.y},
         {left + textWidth(tr(menu)) + px(gap), bar.Max.y});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, mostMenuHeight()});
    if (!ImGui::BeginMenu(std::string(tr(menu)).c_str())) continue;
    drawMenuItems(editor, menu);
    ImGui::EndMenu();
  }
  const ImRect room({ImGui::GetCursorScreenPos().x + px(8), bar.Min.y}, bar.Max);
  if (const GameState state = editor.engine().game().state(); state != GameState::Editing) {
    drawPlayNotice(state, room);
  } else if (const Prefab* master = Prefab::masterOf(editor.scene())) {
    drawPrefabNotice(*master, room);
  } else {
    drawPaletteButton(editor, room);
  }
  ImGui::EndMenuBar();
}

}  // namespace hangar::ui
