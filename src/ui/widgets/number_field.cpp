#include "ui/widgets/number_field.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>

#include "core/json.hpp"
#include "core/sums.hpp"
#include "core/text.hpp"
#include "editor/editor.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

/// Adds up a drag in the window's storage, since its speed may change on the way.
std::optional<float> drag(float step) {
  float& sum = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetItemID());
  if (ImGui::IsItemActivated()) sum = 0;
  if (!ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return std::nullopt;
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseDelta.x == 0) return std::nullopt;
  const float pace = step * (io.KeyShift ? 10.0F : 1.0F) * (io.KeyAlt ? 0.1F : 1.0F);
  sum += io.MouseDelta.x / ImGui::GetStyle().FontScaleDpi * pace;
  return sum;
}

/// Drops decimals until the number fits.
std::string fitted(float value, std::string_view unit, float width) {
  std::string digits = formatNumber(value);
  for (const float scale : {100.0F, 10.0F, 1.0F}) {
    if (textWidth(digits) + textWidth(unit) <= width) break;
    digits = formatNumber(std::round(value * scale) / scale);
  }
  return digits.append(unit);
}

void drawResting(const ImRect& box, float value, const NumberLook& look, bool lit) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto fillLeft = [&](float width, ImU32 ink) {
    list.PushClipRect(box.Min, {box.Min.x + width, box.Max.y}, true);
    drawPlate(box.Min, box.Max, ink);
    list.PopClipRect();
  };
  if (lit) drawPlate(box.Min, box.Max, faded(colour::kText, 0.06F));
  if (look.range && !look.mixed) {
    const float share = (value - look.range->x) / (look.range->y - look.range->x);
    fillLeft(ImFloor(box.GetWidth() * ImSaturate(share)), faded(colour::kSelection, 0.7F));
  }
  if (look.edge != colour::kNone) fillLeft(px(3), look.edge);
  const ImVec2 from = box.Min + px(7, 0);
  const ImVec2 to = box.Max - px(2, 0);
  drawText(from, to, look.mixed ? "—" : fitted(value, look.unit, to.x - from.x),
           look.mixed ? colour::kDim : colour::kText);
}

}  // namespace

std::string formatNumber(float number) {
  constexpr float kLarge = 1e9F;
  if (std::abs(number) >= kLarge) return text("{}", number);
  std::string digits = text("{:.{}f}", number, std::abs(number) < 1 ? 4 : 3);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.ends_with('.')) digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

std::optional<float> takeNumber(std::string_view typed) {
  const std::optional<float> number = parseSum(typed);
  if (!number && !typed.empty()) {
    runLater([said = excerptOf(typed)](Editor& editor) {
      editor.warn(
          tr("{} is not a number, or a sum such as 2 * (3 + 1). Nothing has changed.", said));
    });
  }
  return number;
}

NumberInput numberField(std::string_view name, float value, const NumberLook& look) {
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const ImRect box(
      corner, corner + ImVec2(std::max(ImGui::CalcItemWidth(), 1.0F), ImGui::GetFrameHeight()));
  NumberInput input;
  bool lit = false;
  bool typing = typingIn(name);
  if (!typing) {
    // The drag area covers the text field, until a click starts typing.
    const ScopedId id(name);
    const ImGuiID handle = ImGui::GetID("handle");
    ImGui::ItemAdd(box, handle, nullptr, ImGuiItemFlags_NoNav);
    const bool released = ImGui::ButtonBehavior(box, handle, nullptr, nullptr);
    typing = released && !ImGui::IsMouseDragPastThreshold(ImGuiMouseButton_Left);
    input.dragged = drag(look.step);
    lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (lit) setCursor("ew-resize");
  }
  if (typing && !typingIn(name)) focusField(name);

  {
    const auto style = ScopedStyle().colour(ImGuiCol_Text, typing ? colour::kText : colour::kNone);
    ImGui::SetNextItemWidth(box.GetWidth());
    if (const auto typed = textField(name, look.mixed ? "" : formatNumber(value))) {
      input.typed = takeNumber(*typed);
    }
  }
  if (!typing) drawResting(box, value, look, lit);
  return input;
}

bool numberSetting(std::string_view name, float& value, Vec2 range, const NumberLook& look) {
  // A drag counts from where it began.
  float& start =
      *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(text("{}/start", name).c_str()), value);
  const NumberInput input = numberField(name, value, look);
  if (!input.dragged) start = value;
  if (!input.typed && !input.dragged) return false;
  const float wanted =
      std::clamp(input.typed ? *input.typed : start + *input.dragged, range.x, range.y);
  return std::exchange(value, wanted) != wanted;
}

}  // namespace hangar::ui
