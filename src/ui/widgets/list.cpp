#include "ui/widgets/list.hpp"

#include <algorithm>

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

List::List(const char* id, ImVec2 size, float pitch)
    : style_(ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0))),
      visible_(ImGui::BeginChild(id, size, ImGuiChildFlags_None, ImGuiWindowFlags_NoNavInputs)),
      pitch_(pitch) {}

List::~List() { ImGui::EndChild(); }

void List::rows(std::size_t count, const std::function<void(std::size_t)>& drawRow,
                std::optional<std::size_t> alsoDrawn) const {
  if (!visible_) return;
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), pitch_);
  if (alsoDrawn && *alsoDrawn < count) clipper.IncludeItemByIndex(static_cast<int>(*alsoDrawn));
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      drawRow(index);
      ImGui::PopID();
    }
  }
}

void List::scrollTo(std::size_t index) const {
  if (!visible_) return;
  const float top = static_cast<float>(index) * pitch_;
  const float least = top + pitch_ - ImGui::GetWindowHeight();
  ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), least), top));
}

void Row::takeIcon(const char* glyph, ImU32 ink) {
  drawCentred(min, {min.x + px(22), max.y}, glyph, ink);
  min.x += px(24);
}

void Row::takeLeft(std::string_view words, ImU32 ink, float share) {
  const float width = std::min(textWidth(words), (max.x - min.x - px(4)) * share);
  drawText(min, {min.x + width, max.y}, words, ink);
  min.x += width + px(10);
}

void Row::takeRight(std::string_view words, ImU32 ink) {
  const float left = max.x - px(6) - textWidth(words);
  drawText({left, min.y}, max, words, ink);
  max.x = left - px(4);
}

Row row(std::string_view name, bool selected, ImVec2 size) {
  if (size.x == 0) size.x = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  if (size.y == 0) size.y = List::rowHeight();
  ImGui::SetNextItemAllowOverlap();
  const bool clicked = ImGui::InvisibleButton("row", size);
  mark(name);
  const bool pressed = ImGui::IsItemClicked();
  const Row made{.min = ImGui::GetItemRectMin(),
                 .max = ImGui::GetItemRectMax(),
                 .hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenOverlappedByItem),
                 .pressed = pressed,
                 .clicked = clicked,
                 .doubleClicked = pressed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)};
  if (selected || made.hovered) {
    drawPlate(made.min, made.max, selected ? colour::kSelection : faded(colour::kText, 0.06F));
  }
  return made;
}

bool rowButton(Row& line, std::string_view name, const char* glyph, std::string_view words) {
  const ImVec2 min(line.max.x - buttonWidth(glyph, words), line.min.y + px(1));
  const ImVec2 max = line.max - px(0, 1);
  const bool pressed = overlayButton(name, min, max);
  drawPlate(min, max, ImGui::IsItemHovered() ? colour::kHover : colour::kRaised);
  drawText(min + px(8, 0), max, glyph);
  drawText(min + px(27, 0), max, words);
  line.max.x = min.x - px(4);
  return pressed;
}

bool moveWithArrows(std::size_t& highlighted, std::size_t count) {
  if (count == 0) return false;
  const bool up = ImGui::IsKeyPressed(ImGuiKey_UpArrow);
  const bool down = ImGui::IsKeyPressed(ImGuiKey_DownArrow);
  highlighted = (std::min(highlighted, count - 1) + (down ? 1 : 0) + (up ? count - 1 : 0)) % count;
  return up || down;
}

}  // namespace hangar::ui
