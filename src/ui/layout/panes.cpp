#include "ui/layout/panes.hpp"

#include <imgui_internal.h>
#include <nlohmann/json.hpp>

#include "ui/widgets/theme.hpp"

namespace hangar::ui {

Json panesOf(const FrameState& frame, float pixelRatio) {
  std::vector<ImRect> covers;
  covers.reserve(frame.covers.size());
  for (const FrameState::Mark& cover : frame.covers)
    covers.emplace_back(toIm(cover.min), toIm(cover.max));
  for (const ImGuiWindow* window : GImGui->Windows) {
    constexpr ImGuiWindowFlags kFloating = ImGuiWindowFlags_Popup | ImGuiWindowFlags_Tooltip;
    if (window->Active && !window->Hidden && (window->Flags & kFloating) != 0) {
      covers.push_back(window->Rect());
    }
  }
  const auto inPage = [&](const ImRect& box) {
    Json sides = Json::array();
    for (const float side : {box.Min.x, box.Min.y, box.GetWidth(), box.GetHeight()}) {
      sides.push_back(side / pixelRatio);
    }
    return sides;
  };

  Json panes = Json::object();
  for (const FrameState::Mark& pane : frame.panes) {
    const ImRect box(toIm(pane.min), toIm(pane.max));
    ImRect withTools = box;  // A pane may have buttons beside its tabs.
    withTools.Min.y -= px(30);
    std::optional<ImRect> hole;
    for (const ImRect& cover : covers) {
      if (!cover.Overlaps(withTools)) continue;
      hole = hole.value_or(cover);
      hole->Add(cover);
    }
    panes[pane.name]["box"] = inPage(box);
    panes[pane.name]["hole"] = inPage(hole.value_or(ImRect()));
  }
  return panes;
}

}  // namespace hangar::ui
