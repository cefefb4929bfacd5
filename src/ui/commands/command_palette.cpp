#include "ui/commands/command_palette.hpp"

#include <algorithm>

#include "editor/editor.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/commands/menus.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::string_view kSearch = "palette.search";

bool hasEveryWord(std::string_view name, std::string_view search) {
  while (!search.empty()) {
    const std::string_view word = search.substr(0, search.find(' '));
    if (!word.empty() && !matchesSearch(name, word)) return false;
    search.remove_prefix(std::min(word.size() + 1, search.size()));
  }
  return true;
}

}  // namespace

std::vector<const Command*> searchCommands(const Commands& commands, std::string_view search) {
  std::vector<const Command*> found;
  std::vector<std::string_view> menus(kMenus.begin(), kMenus.end());
  menus.push_back(kAssetMenu);
  for (const std::string_view menu : menus) {
    for (const Command* command : commandsIn(commands, menu)) {
      if (hasEveryWord(text("{} {} {} {}", menu, command->label, tr(menu), tr(command->label)),
                       search))
        found.push_back(command);
    }
  }
  std::ranges::stable_sort(found, {}, [&](const Command* command) {
    const std::string_view label = matchesSearch(command->label, search)
                                       ? std::string_view(command->label)
                                       : tr(command->label);
    const bool asWord = matchesSearch(text(" {} ", label), text(" {} ", search));
    return std::tuple(!command->isEnabled(), !equalIgnoringCase(label, search), !asWord,
                      !equalIgnoringCase(label.substr(0, search.size()), search));
  });
  return found;
}

CommandPalette::CommandPalette(Editor& editor) : editor_(editor) {
  editor.commands().add({.id = "help.palette",
                         .label = "Search Commands…",
                         .menu = "Help",
                         .icon = "command",
                         .shortcuts = {{"K", {.control = true}}},
                         .run = [this] {
                           opening_ = true;
                           search_.clear();
                           highlighted_ = 0;
                           return Result<>();
                         }});
}

void CommandPalette::draw() {
  if (!beginDialogue("palette", opening_, 480)) return;
  keepTypingIn(kSearch);
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool changed = searchBox(kSearch, search_, tr("Type a command"));
  if (const Command* chosen = drawMatches(changed); chosen != nullptr && chosen->isEnabled()) {
    runLater(chosen->id);
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndPopup();
}

const Command* CommandPalette::drawMatches(bool searchChanged) {
  constexpr std::size_t kMostRows = 14;
  const std::vector<const Command*> found = searchCommands(editor_.commands(), search_);
  if (found.empty()) {
    ImGui::AlignTextToFramePadding();
    label(tr("  No command has that name."), colour::kDim);
    return nullptr;
  }

  const float height = static_cast<float>(std::min(found.size(), kMostRows)) * List::rowHeight();
  const List list("commands", {0, std::min(height, dialogueRoom())});
  if (searchChanged) highlighted_ = 0;
  if (moveWithArrows(highlighted_, found.size()) || searchChanged || ImGui::IsWindowAppearing()) {
    list.scrollTo(highlighted_);
  }
  const Command* chosen = ImGui::IsKeyPressed(ImGuiKey_Enter) ? found[highlighted_] : nullptr;
  list.rows(found.size(), [&](std::size_t index) {
    const Command& command = *found[index];
    ImGui::BeginDisabled(!command.isEnabled());
    Row line = row("palette/" + command.id, index == highlighted_);
    if (line.clicked) chosen = &command;
    if (!command.shortcuts.empty()) {
      line.max.x = drawKeyCap(command.shortcuts.front().label(editor_.mac), line.max.x - px(4),
                              line.min.y, line.max.y);
    }
    drawText(line.min + px(8, 0), line.max, tr(command.menu), colour::kDim);
    line.min.x += px(62);
    line.takeIcon(icon::named(command.icon));
    line.takeLeft(tr(command.label));
    ImGui::EndDisabled();
  });
  return chosen;
}

}  // namespace hangar::ui
