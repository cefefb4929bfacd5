#include <imgui_internal.h>

#include "editor/editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

/// A button with a rounded plate and nothing on it yet.
bool plate(std::string_view name, float width, ImU32 resting, ImU32 hovered) {
  const ScopedId id(name);
  const bool pressed = ImGui::InvisibleButton("button", {width, ImGui::GetFrameHeight()});
  mark(name);
  drawPlate(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
            ImGui::IsItemHovered() ? hovered : resting);
  return pressed;
}

std::string keysOf(const Editor& editor, const Command& command) {
  return command.shortcuts.empty() ? "" : command.shortcuts.front().label(editor.mac);
}

float keysWidthOf(std::string_view keys) { return keys.empty() ? 0 : textWidth(keys) + px(28); }

float itemWidth(std::string_view words, std::string_view keys) {
  return std::min(px(40) + textWidth(words) + keysWidthOf(keys), px(420));
}

bool isChecked(const Command& command) { return command.checked && command.checked(); }

}  // namespace

float buttonWidth(const char* glyph, std::string_view words) {
  return px(20) + textWidth(words) + (*glyph != '\0' ? px(18) : 0);
}

bool button(std::string_view name, const char* glyph, std::string_view words) {
  const bool pressed = plate(name, buttonWidth(glyph, words), colour::kHover,
                             ImGui::GetColorU32(ImGuiCol_ButtonHovered));
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  drawText(min + px(8, 0), max, glyph);
  drawText({max.x - px(10) - textWidth(words), min.y}, max, words);
  return pressed;
}

bool iconButton(std::string_view name, const char* glyph, std::string_view tip, bool on) {
  const bool pressed =
      plate(name, ImGui::GetFrameHeight(), on ? faded(colour::kAccent, 0.18F) : colour::kNone,
            on ? faded(colour::kAccent, 0.28F) : colour::kHover);
  drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), glyph,
              on ? colour::kAccent : colour::kText);
  tooltip(tip);
  return pressed;
}

bool section(std::string_view panel, const std::string& title) {
  bool& closed = *ImGui::GetStateStorage()->GetBoolRef(ImHashStr(title.c_str()));
  const ScopedId id(title);
  ImGui::Dummy({0, 0});
  if (ImGui::InvisibleButton("section", {-FLT_MIN, ImGui::GetFrameHeight()})) closed = !closed;
  mark(text("{}.section/{}", panel, title));
  const ImRect box = GImGui->LastItemData.Rect;
  drawPlate(box.Min, box.Max, faded(colour::kText, ImGui::IsItemHovered() ? 0.1F : 0.055F));
  drawCentred(box.Min, {box.Min.x + px(22), box.Max.y},
              closed ? icon::kChevronRight : icon::kChevronDown, colour::kDim);
  const ScopedFont font(Weight::Semibold);
  drawText(box.Min + px(22, 0), box.Max, tr(title));
  return !closed;
}

void Flow::makeRoom(float width) {
  if (width <= room_) {
    ImGui::SameLine();
  } else {
    room_ = width_;
  }
  room_ -= width + ImGui::GetStyle().ItemSpacing.x;
}

bool overlayButton(std::string_view name, ImVec2 min, ImVec2 max) {
  const ScopedId scope(name);
  const ImGuiID id = ImGui::GetID("button");
  if (!ImGui::ItemAdd({min, max}, id, nullptr, ImGuiItemFlags_NoNav)) return false;
  mark(name);
  return ImGui::ButtonBehavior({min, max}, id, nullptr, nullptr, ImGuiButtonFlags_PressedOnClick);
}

void commandButton(Editor& editor, std::string_view commandId, bool labelled) {
  const Command* command = editor.commands().find(commandId);
  assert(command != nullptr);
  const std::string name = "button/" + command->id;
  const char* glyph = icon::named(command->icon);
  ImGui::BeginDisabled(!command->isEnabled());
  if (labelled || *glyph == '\0' ? button(name, glyph, tr(command->label))
                                 : iconButton(name, glyph, {}, isChecked(*command))) {
    runLater(command->id);
  }
  ImGui::EndDisabled();
  tooltip(tr(command->label), tr(command->help), keysOf(editor, *command));
}

void commandItem(Editor& editor, const Command& command) {
  ImGui::BeginDisabled(!command.isEnabled());
  if (menuItem("command/" + command.id, icon::named(command.icon), tr(command.label),
               keysOf(editor, command), isChecked(command))) {
    runLater(command.id);
  }
  ImGui::EndDisabled();
  tooltip(tr(command.help));
}

float commandItemWidth(const Editor& editor, const Command& command) {
  return itemWidth(tr(command.label), keysOf(editor, command));
}

bool menuItem(std::string_view name, const char* glyph, std::string_view words,
              std::string_view keys, bool checked) {
  const ScopedId id(name);
  // The Selectable brings the arrow keys and closes the popup; its square highlight stays unseen.
  const auto style = ScopedStyle()
                         .colour(ImGuiCol_HeaderHovered, colour::kNone)
                         .colour(ImGuiCol_HeaderActive, colour::kNone)
                         .set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  const bool chosen = ImGui::Selectable(
      "##item", false, ImGuiSelectableFlags_SpanAvailWidth | ImGuiSelectableFlags_SetNavIdOnHover,
      {itemWidth(words, keys), ImGui::GetFrameHeight()});
  mark(name);
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  if (ImGui::IsItemHovered()) drawPlate(min, max, colour::kSelection);
  drawCentred(min, {min.x + px(28), max.y}, checked && *glyph == '\0' ? icon::kCheck : glyph,
              checked ? colour::kAccent : colour::kDim);
  drawText(min + px(30, 0), {max.x - px(8) - keysWidthOf(keys), max.y}, words);
  drawText({max.x - px(10) - textWidth(keys), min.y}, max, keys, colour::kDim);
  return chosen;
}

bool segment(std::string_view name, std::string_view words, bool on, int place, int across) {
  const float gap = px(3);
  if (place % across > 0) ImGui::SameLine(0, gap);
  const auto left = static_cast<float>(across - place % across);
  const ScopedId id(name);
  const float width = ImFloor((ImGui::GetContentRegionAvail().x + gap) / left - gap);
  const bool pressed =
      ImGui::InvisibleButton("segment", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
  mark(name);
  const ImU32 rest = ImGui::IsItemHovered() ? colour::kHover : colour::kRaised;
  drawPlate(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
            on ? faded(colour::kAccent, 0.22F) : rest);
  drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), words,
              on ? colour::kAccent : colour::kText);
  return pressed;
}

}  // namespace hangar::ui
