#include "ui/inspector/reset_button.hpp"

#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

bool resetButton(const std::string& name) {
  const ImVec2 max = ImGui::GetCursorScreenPos() +
                     ImVec2(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
  const ImVec2 min = max - ImVec2(px(kResetWidth), ImGui::GetFrameHeight());
  const bool pressed = overlayButton(name + "/reset", min, max);
  const ImU32 ink = ImGui::IsItemHovered() ? colour::kText : faded(colour::kDim, 0.7F);
  tooltip(tr("Reset to the default"));
  const ScopedFont font(Weight::Regular, kSmallTextSize);
  drawCentred(min, max, icon::kRotateCcw, ink);
  return pressed;
}

}  // namespace hangar::ui
