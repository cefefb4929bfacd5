#include "ui/layout.hpp"

#include <imgui_internal.h>

#include "core/text.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {
namespace {

/// Where a dock clings to, and how big it is. Lengths are in CSS pixels.
struct Side {
  const char* name;
  ImGuiAxis axis;
  bool atFarEnd;
  float share;  ///< Of the canvas, until the user says otherwise.
  float least;
  float usualMost;
};

constexpr Side kLeft{"left", ImGuiAxis_X, false, 0.2F, 150, 280};
constexpr Side kRight{"right", ImGuiAxis_X, true, 0.28F, 220, 340};
constexpr Side kBottom{"bottom", ImGuiAxis_Y, true, 0.29F, 110, 290};
constexpr ImVec2 kPhoneSize{480, 340};
constexpr float kLeastCentre = 200;
constexpr float kBarWidth = 4;
constexpr float kTabHeight = 28;

void fill(const ImRect& area, ImGuiCol which) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, ImGui::GetColorU32(which));
}

std::string badgeOf(const Panel& panel) {
  constexpr std::size_t kMost = 999;
  const std::size_t count = panel.badge();
  if (count == 0) return {};
  return count > kMost ? text("{}+", kMost) : std::to_string(count);
}

float tabWidth(const Panel& panel, bool titled) {
  const std::string badge = badgeOf(panel);
  return px(34) + (titled ? textWidth(panel.title()) + px(8) : 0) +
         (badge.empty() ? 0 : textWidth(badge) + px(14));
}

bool tab(const Panel& panel, bool current, bool titled) {
  const ScopedId id(panel.title());
  const bool pressed = ImGui::InvisibleButton("tab", {tabWidth(panel, titled), px(kTabHeight)},
                                              ImGuiButtonFlags_PressedOnClick);
  mark(text("tab/{}", panel.title()));
  if (!titled) tooltip(panel.title());
  const ImRect box = GImGui->LastItemData.Rect;
  if (current) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max,
                                              ImGui::GetColorU32(ImGuiCol_TabSelected), px(5),
                                              ImDrawFlags_RoundCornersTop);
  }
  const ImU32 ink = current || ImGui::IsItemHovered() ? colour::kText : colour::kDim;
  drawText(box.Min + px(10, 0), box.Max, panel.icon(), current ? colour::kAccent : ink);
  if (titled) drawText(box.Min + px(30, 0), box.Max, panel.title(), ink);
  if (const std::string badge = badgeOf(panel); !badge.empty()) {
    const ImRect pill({box.Max.x - textWidth(badge) - px(18), box.Min.y + px(6)},
                      box.Max - px(8, 6));
    ImGui::GetWindowDrawList()->AddRectFilled(pill.Min, pill.Max, colour::kWarning, px(8));
    const ScopedFont font(Weight::Semibold, kSmallTextSize);
    drawCentred(pill.Min, pill.Max, badge, colour::kOnAccent);
    mark(text("tab/{}/{}", panel.title(), badge), pill.Min, pill.Max);
  }
  return pressed;
}

void drawTabs(Dock& dock, const ImRect& area) {
  fill(area, ImGuiCol_WindowBg);
  // Where there is too little room, the last tabs do without their titles.
  float spare = area.GetWidth();
  for (const Panel* panel : dock.panels)
    spare -= tabWidth(*panel, panel == dock.panels[dock.current]);
  ImGui::PushClipRect(area.Min, area.Max, true);
  ImGui::SetCursorScreenPos(area.Min);
  std::size_t chosen = dock.current;
  for (std::size_t index = 0; index < dock.panels.size(); ++index) {
    const bool current = index == dock.current;
    if (index > 0) ImGui::SameLine(0, 0);
    const Panel& panel = *dock.panels[index];
    if (!current) spare -= tabWidth(panel, true) - tabWidth(panel, false);
    if (tab(panel, current, current || spare >= 0)) chosen = index;
  }
  dock.current = chosen;
  ImGui::PopClipRect();
}

void drawPanel(Panel& panel, const ImRect& area, bool bare) {
  if (area.GetWidth() < 1 || area.GetHeight() < 1) return;
  if (!bare) fill(area, ImGuiCol_TabSelected);
  const std::string name = text("panel/{}", panel.title());
  mark(name, area.Min, area.Max);
  ImGui::SetCursorScreenPos(area.Min);
  if (ImGui::BeginChild(name.c_str(), area.GetSize(),
                        bare ? ImGuiChildFlags_None : ImGuiChildFlags_AlwaysUseWindowPadding,
                        bare ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse
                             : ImGuiWindowFlags_None)) {
    panel.draw();
  }
  ImGui::EndChild();
}

void drawBar(Dock& dock, const Side& side, const ImRect& bar, const ImRect& area) {
  const ScopedId id(side.name);
  ImGui::SetCursorScreenPos(bar.Min);
  ImGui::InvisibleButton("bar", ImMax(bar.GetSize(), ImVec2(1, 1)));
  mark(text("bar/{}", side.name));
  const bool held = ImGui::IsItemActive();
  fill(bar, held                     ? ImGuiCol_DragDropTarget
            : ImGui::IsItemHovered() ? ImGuiCol_ButtonActive
                                     : ImGuiCol_WindowBg);
  if (held || ImGui::IsItemHovered())
    setCursor(side.axis == ImGuiAxis_X ? "col-resize" : "row-resize");
  if (!held) return;
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) dock.extent.reset();
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) || !ImGui::IsMousePosValid()) return;
  const float edge = (ImGui::GetMousePos() - GImGui->ActiveIdClickOffset)[side.axis];
  const float pixels =
      side.atFarEnd ? area.Max[side.axis] - edge - px(kBarWidth) : edge - area.Min[side.axis];
  dock.extent = pixels / ImGui::GetStyle().FontScaleDpi;
}

/// Draws a dock along one side of `area`, and takes its room off that. At least `spared` is left.
void drawDock(Dock& dock, const Side& side, ImRect& area, float spared) {
  if (!dock.open) return;
  const ImGuiAxis axis = side.axis;
  const float room = area.GetSize()[axis];
  const float usual = std::min(ImGui::GetIO().DisplaySize[axis] * side.share, px(side.usualMost));
  const float wanted =
      std::min(dock.extent ? px(*dock.extent) : usual, room - px(spared + kBarWidth));
  const float extent = ImFloor(std::max(wanted, std::min(px(side.least), room * 0.4F)));

  const ImRect whole = area;
  ImRect own = area;
  ImRect bar = area;
  if (side.atFarEnd) {
    own.Min[axis] = bar.Max[axis] = whole.Max[axis] - extent;
    area.Max[axis] = bar.Min[axis] = bar.Max[axis] - px(kBarWidth);
  } else {
    own.Max[axis] = bar.Min[axis] = whole.Min[axis] + extent;
    area.Min[axis] = bar.Max[axis] = bar.Min[axis] + px(kBarWidth);
  }
  drawBar(dock, side, bar, whole);
  const float belowTabs = own.Min.y + px(kTabHeight);
  drawTabs(dock, {own.Min, {own.Max.x, belowTabs}});
  drawPanel(*dock.panels[dock.current], {{own.Min.x, belowTabs}, own.Max}, false);
}

}  // namespace

void Layout::draw(ImVec2 min, ImVec2 max) {
  // On a phone the centre gets all the room, until the Window menu asks for a dock.
  const bool cramped = max.x < px(kPhoneSize.x) || max.y < px(kPhoneSize.y);
  if (cramped && !putAway_) {
    putAway_ = {left.open, right.open, bottom.open};
    left.open = right.open = bottom.open = false;
  } else if (!cramped && putAway_) {
    std::tie(left.open, right.open, bottom.open) = std::tuple_cat(*std::exchange(putAway_, {}));
  }
  ImRect area(min, max);
  drawDock(right, kRight, area, kLeastCentre + (left.open ? kLeft.least + kBarWidth : 0));
  drawDock(bottom, kBottom, area, kLeastCentre);
  drawDock(left, kLeft, area, kLeastCentre);
  drawPanel(*centre.panels[centre.current], area, true);
}

void Layout::reset() {
  for (Dock* dock : {&left, &right, &bottom}) *dock = {.panels = dock->panels};
}

}  // namespace hangar::ui
