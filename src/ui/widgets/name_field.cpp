#include "ui/widgets/name_field.hpp"

#include <utility>

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

std::optional<std::string> NameField::draw(const Row& line, std::string_view name) {
  // The press that began the rename must end first, or the field would take it for a click outside.
  if (starts_ && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    drawText(line.min, line.max, name);
    return std::nullopt;
  }
  const auto style = ScopedStyle().set(
      ImGuiStyleVar_FramePadding, ImVec2(px(4), (List::rowHeight() - ImGui::GetFontSize()) / 2));
  ImGui::SetCursorScreenPos(line.min - px(4, 0));
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (std::exchange(starts_, false)) focusField(mark_);
  std::optional<std::string> typed = textField(mark_, name);
  active_ = typingIn(mark_);
  return typed;
}

}  // namespace hangar::ui
