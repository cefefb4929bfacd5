#include "ui/widgets/colour_field.hpp"

#include <charconv>

#include "core/text.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

std::string formatColour(Vec3 value) {
  const glm::ivec3 bytes = glm::round(glm::clamp(value, 0.0F, 1.0F) * 255.0F);
  return text("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

bool swatch(std::string_view name, Vec3 value, bool mixed, float width) {
  const bool pressed = ImGui::InvisibleButton("swatch", {width, ImGui::GetFrameHeight()});
  mark(text("{}/swatch", name));
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  drawPlate(min, max, ImGui::IsItemHovered() ? colour::kDim : colour::kBorder);
  drawPlate(min + px(1, 1), max - px(1, 1),
            mixed ? colour::kField : ImU32(ImColor(value.r, value.g, value.b)));
  if (mixed) drawCentred(min, max, "—", colour::kDim);
  return pressed;
}

}  // namespace

std::optional<Vec3> parseColour(std::string_view typed) {
  std::string digits(typed);
  std::erase(digits, ' ');
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  unsigned packed = 0;
  const char* end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, packed, 16).ptr != end)
    return std::nullopt;
  return Vec3(packed >> 16, packed >> 8 & 0xFF, packed & 0xFF) / 255.0F;
}

std::optional<Vec3> colourField(std::string_view name, Vec3 value, bool mixed) {
  const ScopedId id(name);
  const float width = ImGui::CalcItemWidth();
  const float digitsWidth = px(76);
  std::optional<Vec3> result;
  if (swatch(name, value, mixed,
             std::max(width - digitsWidth - ImGui::GetStyle().ItemSpacing.x, px(16)))) {
    ImGui::OpenPopup("picker");
  }
  if (beginPopupBelow(ImGui::GetID("picker"))) {
    ImGui::SetNextItemWidth(px(200));
    if (ImGui::ColorPicker3("##picker", &value.r,
                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoInputs |
                                ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_NoLabel)) {
      result = glm::clamp(value, 0.0F, 1.0F);
    }
    mark(text("{}/picker", name));
    ImGui::EndPopup();
  }
  ImGui::SameLine();
  ImGui::SetNextItemWidth(digitsWidth);
  if (const auto typed = textField(name, mixed ? "" : formatColour(value), "—"))
    result = parseColour(*typed);
  return result;
}

}  // namespace hangar::ui
