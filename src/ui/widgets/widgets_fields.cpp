#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include "core/text.hpp"
#include "editor/document/field_edit.hpp"
#include "node/property.hpp"
#include "ui/gui/frame_state.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr const char* kField = "##field";

ImGuiID idOfField(std::string_view name) {
  const ScopedId id(name);
  return ImGui::GetID(kField);
}

/// Marks the last widget, and shows whether it has the keyboard or the pointer.
void finishField(std::string_view name, bool active) {
  mark(name);
  const ImU32 ink = active                   ? colour::kAccent
                    : ImGui::IsItemHovered() ? ImGui::GetColorU32(ImGuiCol_ButtonActive)
                                             : colour::kBorder;
  ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                      ImGui::GetColorU32(ink), ImGui::GetStyle().FrameRounding, 0,
                                      px(1));
}

/// Dear ImGui would cut a hint of its own at `##`.
void drawHint(std::string_view hint) {
  const ImVec2 min = ImGui::GetItemRectMin();
  const float padding = ImGui::GetStyle().FramePadding.x;
  drawText({min.x + padding, min.y}, {ImGui::GetItemRectMax().x, min.y + ImGui::GetFrameHeight()},
           hint, faded(colour::kDim, 0.8F));
}

std::optional<std::string> finishText(std::string_view name, std::string_view value,
                                      std::string typed, std::string_view hint) {
  finishField(name, ImGui::IsItemActive());
  if (typed.empty()) drawHint(hint);
  if (!ImGui::IsItemDeactivatedAfterEdit()) return std::nullopt;
  // Dear ImGui's own Escape reverts only a buffer that had taken the edit, and ours has not.
  GImGui->InputTextDeactivatedState.ID = 0;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || typed == value) return std::nullopt;
  return typed;
}

}  // namespace

void fieldLabel(std::string_view words, std::string_view help) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float usual = ImClamp(room * 0.32F, px(60), px(130));
  const float wanted = std::max(textWidth(words), FrameState::current().widestLabel) + px(4);
  const float width = ImFloor(std::max(usual, std::min(wanted, room * 0.62F)));
  ImGui::Dummy({width, ImGui::GetFrameHeight()});
  drawText(ImGui::GetItemRectMin() + px(2, 0), ImGui::GetItemRectMax(), words, colour::kDim);
  if (!help.empty() || textWidth(words) > width - px(2)) tooltip(words, help);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
}

void focusField(std::string_view name) {
  // Unlike `SetKeyboardFocusHere` this works at once, so the very next key is not lost.
  GImGui->NavActivateId = idOfField(name);
  GImGui->NavActivateFlags = ImGuiActivateFlags_PreferInput;
}

bool keepTypingIn(std::string_view name) {
  const bool leaving = ImGui::IsKeyPressed(ImGuiKey_Escape);
  if (!leaving && !ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) focusField(name);
  // The arrow keys move in the list, and must not move the focus.
  ImGui::SetKeyOwner(ImGuiKey_UpArrow, idOfField(name));
  ImGui::SetKeyOwner(ImGuiKey_DownArrow, idOfField(name));
  return leaving;
}

bool typingIn(std::string_view name) { return ImGui::GetActiveID() == idOfField(name); }

bool searchBox(std::string_view name, std::string& search, std::string_view hint) {
  const ScopedId id(name);
  const auto style = ScopedStyle().set(ImGuiStyleVar_FramePadding,
                                       ImVec2(px(26), ImGui::GetStyle().FramePadding.y));
  ImGui::SetNextItemAllowOverlap();
  bool changed = ImGui::InputText(kField, &search, ImGuiInputTextFlags_EscapeClearsAll);
  finishField(name, ImGui::IsItemActive());
  const ImRect box = GImGui->LastItemData.Rect;
  drawCentred(box.Min, {box.Min.x + px(27), box.Max.y}, icon::kSearch, colour::kDim);
  if (search.empty()) {
    drawHint(hint);
    return changed;
  }

  const ImRect cross({box.Max.x - box.GetHeight(), box.Min.y}, box.Max);
  const bool overCross = ImGui::IsItemHovered() && cross.Contains(ImGui::GetMousePos());
  drawCentred(cross.Min, cross.Max, icon::kX, overCross ? colour::kText : colour::kDim);
  mark(text("{}/clear", name), cross.Min, cross.Max);
  if (overCross) setCursor("default");
  if (overCross && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    search.clear();
    if (ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetItemID())) {
      state->ReloadUserBufAndSelectAll();
    }
    changed = true;
  }
  return changed;
}

std::optional<std::string> textField(std::string_view name, std::string_view value,
                                     std::string_view hint) {
  const ScopedId id(name);
  std::string typed(value);
  ImGui::InputText(kField, &typed, ImGuiInputTextFlags_AutoSelectAll);
  return finishText(name, value, std::move(typed), hint);
}

std::optional<std::string> paragraphField(std::string_view name, std::string_view value,
                                          std::string_view hint) {
  constexpr float kLines = 4;
  const ScopedId id(name);
  std::string typed(value);
  // Dear ImGui hands back the text of a field that was just left only if it has one line.
  const ImGuiInputTextDeactivatedState& left = GImGui->InputTextDeactivatedState;
  if (left.ID == ImGui::GetID(kField)) typed = left.TextA.Data;
  ImGui::InputTextMultiline(kField, &typed,
                            {0, ImGui::GetFrameHeight() + (kLines - 1) * ImGui::GetFontSize()});
  return finishText(name, value, std::move(typed), hint);
}

bool checkbox(std::string_view name, bool& value, bool mixed) {
  const ScopedId id(name);
  const bool pressed = ImGui::InvisibleButton(kField, {px(16), ImGui::GetFrameHeight()});
  mark(name);
  if (pressed) value = mixed || !value;
  const ImVec2 min =
      ImGui::GetItemRectMin() + ImVec2(0, ImFloor((ImGui::GetFrameHeight() - px(16)) / 2));
  const ImVec2 max = min + px(16, 16);
  if (value || mixed) {
    drawPlate(min, max, faded(colour::kAccent, ImGui::IsItemHovered() ? 1 : 0.9F));
    drawCentred(min, max, mixed ? icon::kMinus : icon::kCheck, colour::kOnAccent);
  } else {
    drawPlate(min, max,
              ImGui::IsItemHovered() ? colour::kDim : ImGui::GetColorU32(ImGuiCol_ButtonActive));
    drawPlate(min + px(1, 1), max - px(1, 1), colour::kField);
  }
  return pressed;
}

bool beginDropDown(std::string_view name, std::string_view shown, ImU32 ink) {
  const ImGuiID popup = idOfField(name);
  {
    const ScopedId id(name);
    const ImVec2 size(std::max(ImGui::CalcItemWidth(), 1.0F), ImGui::GetFrameHeight());
    if (ImGui::InvisibleButton("box", size)) ImGui::OpenPopup(popup);
  }
  const bool open = ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None);
  const ImRect box = GImGui->LastItemData.Rect;
  drawPlate(box.Min, box.Max, colour::kField);
  finishField(name, open);
  drawText(box.Min + px(7, 0), box.Max - px(22, 0), shown, ink);
  drawCentred({box.Max.x - px(24), box.Min.y}, box.Max, icon::kChevronDown, colour::kDim);
  return beginPopupBelow(popup);
}

bool beginPopupBelow(ImGuiID popup) {
  if (!ImGui::IsPopupOpen(popup, ImGuiPopupFlags_None)) return false;
  const ImRect box = GImGui->LastItemData.Rect;
  ImGui::SetNextWindowSizeConstraints({box.GetWidth(), 0},
                                      ImGui::GetIO().DisplaySize * ImVec2(0.9F, 0.8F));
  const bool begun = ImGui::BeginComboPopup(popup, {box.Min - px(0, 2), box.Max + px(0, 2)}, 0);
  if (begun) --GImGui->BeginComboDepth;  // As `EndCombo` would: callers end it as any popup.
  return begun;
}

std::optional<int> offerField(std::string_view name, std::optional<int> value, const Offer& offer) {
  Label current = verbatim(value ? std::to_string(*value) : "—");  // For a value not on offer.
  std::vector<Label> labels;
  for (const Offer::Choice& each : offer.choices) {
    labels.push_back(each.label);
    if (each.value == value) current = each.label;
  }
  return choice(name, current, labels).transform([&](std::size_t index) {
    return offer.choices[index].value;
  });
}

std::optional<float> slider(std::string_view name, float value, float max, std::string_view words) {
  const ScopedId id(name);
  ImGui::InvisibleButton(kField, {std::max(ImGui::CalcItemWidth(), 1.0F), ImGui::GetFrameHeight()});
  const ImRect box = GImGui->LastItemData.Rect;
  const bool held = ImGui::IsItemActive() && ImGui::IsMousePosValid();
  if (held) value = max * ImSaturate((ImGui::GetMousePos().x - box.Min.x) / box.GetWidth());
  drawPlate(box.Min, box.Max, colour::kField);
  const float filled = max > 0 ? box.GetWidth() * ImSaturate(value / max) : 0;
  if (filled >= 1) drawPlate(box.Min, {box.Min.x + filled, box.Max.y}, colour::kSelection);
  drawText(box.Min + px(7, 0), box.Max, words);
  finishField(name, held);
  return held ? std::optional(value) : std::nullopt;
}

void finishOnRelease(FieldEdit& edit) {
  if (!edit.active()) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    edit.commit();
  } else if (ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    edit.cancel();
    ImGui::ClearActiveID();
  }
}

std::optional<std::size_t> choice(std::string_view name, const Label& current,
                                  std::span<const Label> choices) {
  if (!beginDropDown(name, current.shown)) return std::nullopt;
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const ScopedId id(index);
    const Label& each = choices[index];
    if (menuItem(text("{}/{}", name, each.name), "", each.shown, {}, each == current))
      chosen = index;
  }
  ImGui::EndPopup();
  return chosen;
}

}  // namespace hangar::ui
