#include "ui/widgets/dialogue.hpp"

#include <utility>

#include <imgui_internal.h>

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr float kTop = 48;

}  // namespace

float dialogueRoom() { return std::max(ImGui::GetIO().DisplaySize.y - px(kTop + 48), px(60)); }

bool beginDialogue(const char* name, bool& open, float cssWidth) {
  if (std::exchange(open, false)) ImGui::OpenPopup(name);
  const ImVec2 canvas = ImGui::GetIO().DisplaySize;
  const float width = std::min(px(cssWidth), canvas.x - px(16));
  ImGui::SetNextWindowPos({ImFloor((canvas.x - width) / 2), px(kTop)});
  ImGui::SetNextWindowSize({width, 0});
  const auto style = ScopedStyle().set(ImGuiStyleVar_WindowPadding, px(10, 10));
  if (!ImGui::BeginPopup(name, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground))
    return false;

  // A modal popup would dim the rest too, but a click outside would not close it.
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const ImRect box = ImGui::GetCurrentWindow()->Rect();
  mark(name, box.Min, box.Max);
  list.PushClipRectFullScreen();
  list.AddRectFilled({0, 0}, canvas, faded(rgb(0), 0.45F));
  list.AddRectFilled(box.Min, box.Max, colour::kRaised, px(8));
  list.AddRect(box.Min, box.Max, ImGui::GetColorU32(ImGuiCol_Border), px(8), 0, px(1));
  list.PopClipRect();
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  return true;
}

float drawKeyCap(std::string_view keys, float right, float top, float bottom) {
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  const ImVec2 min(right - std::max(textWidth(keys) + px(12), px(20)), top + px(2));
  const ImVec2 max(right, bottom - px(2));
  drawPlate(min, max, faded(colour::kText, 0.09F));
  drawCentred(min, max, keys);
  return min.x;
}

}  // namespace hangar::ui
