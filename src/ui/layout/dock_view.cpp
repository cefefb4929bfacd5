#include "ui/layout/dock_view.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "ui/commands/manual.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

// In CSS pixels.
constexpr ImVec2 kPhoneSize{480, 340};
constexpr ImVec2 kLeastPanel{150, 110};
constexpr float kLeastScene = 200;
constexpr float kBarWidth = 4;

constexpr std::array kEdgeNames{"left", "right", "top", "bottom"};

ImGuiAxis axisOf(Edge edge) { return edge <= Edge::Right ? ImGuiAxis_X : ImGuiAxis_Y; }
bool isFar(Edge edge) { return edge == Edge::Right || edge == Edge::Bottom; }

/// Takes a strip off one edge of `area`.
ImRect takeFrom(ImRect& area, Edge edge, float extent) {
  const ImGuiAxis axis = axisOf(edge);
  ImRect strip = area;
  if (isFar(edge)) {
    strip.Min[axis] = area.Max[axis] -= extent;
  } else {
    strip.Max[axis] = area.Min[axis] += extent;
  }
  return strip;
}

void fill(const ImRect& area, ImGuiCol which) {
  ImGui::GetWindowDrawList()->AddRectFilled(area.Min, area.Max, ImGui::GetColorU32(which));
}

float leastOf(const Dock& dock, ImGuiAxis axis) {
  if (!dock.shows()) return 0;
  if (dock.isLeaf()) {
    return px(std::ranges::contains(dock.tabs, kScenePanel) ? kLeastScene : kLeastPanel[axis]);
  }
  const float main = leastOf(dock.parts[0], axis);
  const float side = leastOf(dock.parts[1], axis);
  const bool inLine = axisOf(dock.fit.edge) == axis && main > 0 && side > 0;
  return inLine ? main + px(kBarWidth) + side : std::max(main, side);
}

float extentOfSide(Dock& dock, const ImRect& area) {
  const Dock::Fit& fit = dock.fit;
  const ImGuiAxis axis = axisOf(fit.edge);
  const float room = area.GetSize()[axis];
  const float usual = std::max(std::min(room * fit.share, px(fit.most)), px(fit.least));
  const float most = room - leastOf(dock.main(), axis) - px(kBarWidth);
  const float least = std::min(leastOf(dock.side(), axis), room * 0.4F);
  return ImFloor(std::max(std::min(fit.dragged > 0 ? px(fit.dragged) : usual, most), least));
}

void drawBar(Dock& dock, const ImRect& bar, const ImRect& area) {
  Dock::Fit& fit = dock.fit;
  const ImGuiAxis axis = axisOf(fit.edge);
  const ScopedId id(dock.side().allTabs().front());
  ImGui::SetCursorScreenPos(bar.Min);
  ImGui::InvisibleButton("bar", ImMax(bar.GetSize(), ImVec2(1, 1)));
  mark(text("bar/{}", kEdgeNames.at(std::to_underlying(fit.edge))));
  const bool held = ImGui::IsItemActive();
  fill(bar, held                     ? ImGuiCol_DragDropTarget
            : ImGui::IsItemHovered() ? ImGuiCol_ButtonActive
                                     : ImGuiCol_WindowBg);
  if (held || ImGui::IsItemHovered()) setCursor(axis == ImGuiAxis_X ? "col-resize" : "row-resize");
  if (!held) return;
  if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) fit.dragged = 0;
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) || !ImGui::IsMousePosValid()) return;
  const float at = (ImGui::GetMousePos() - GImGui->ActiveIdClickOffset)[axis];
  const float pixels = isFar(fit.edge) ? area.Max[axis] - at - px(kBarWidth) : at - area.Min[axis];
  fit.dragged = std::max(pixels, 1.0F) / ImGui::GetStyle().FontScaleDpi;
}

/// Calls `draw` in a window of its own.
void drawIn(const std::string& name, const ImRect& area, bool bare, const auto& draw) {
  if (area.GetWidth() < 1 || area.GetHeight() < 1) return;
  mark(name, area.Min, area.Max);
  ImGui::SetCursorScreenPos(area.Min);
  if (ImGui::BeginChild(name.c_str(), area.GetSize(),
                        bare ? ImGuiChildFlags_None : ImGuiChildFlags_AlwaysUseWindowPadding,
                        bare ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse
                             : ImGuiWindowFlags_None)) {
    draw();
  }
  ImGui::EndChild();
}

/// Opens on a right click on the last widget.
void offerManual(const Panel& panel) {
  const ScopedId id(panel.title());
  if (!ImGui::BeginPopupContextItem("manual")) return;
  if (menuItem("tab/manual", icon::kBookOpen, tr("Read About {}", tr(panel.title()))))
    runLater([page = panel.page()](Editor& editor) { openManual(editor, page); });
  ImGui::EndPopup();
}

}  // namespace

float DockView::areaOf(std::string_view panel) const {
  const auto found = areas_.find(panel);
  return found != areas_.end() ? found->second : 0;
}

void DockView::draw(const ImRect& area) {
  layout_.usePhoneLayout(area.Max.x < px(kPhoneSize.x) || area.Max.y < px(kPhoneSize.y));
  areas_.clear();
  landing_.reset();
  drawDock(layout_.maximised() != nullptr ? *layout_.maximised() : layout_.docks(), area);
  if (!dragged_.empty()) dragTab();
}

void DockView::drawDock(Dock& dock, const ImRect& area) {
  if (dock.isLeaf()) return drawLeaf(dock, area);
  if (!dock.side().shows()) return drawDock(dock.main(), area);
  if (!dock.main().shows()) return drawDock(dock.side(), area);
  ImRect main = area;
  const ImRect side = takeFrom(main, dock.fit.edge, extentOfSide(dock, area));
  drawBar(dock, takeFrom(main, dock.fit.edge, px(kBarWidth)), area);
  drawDock(dock.main(), main);
  drawDock(dock.side(), side);
}

void DockView::drawLeaf(Dock& leaf, const ImRect& area) {
  std::vector<Panel*> panels;
  for (const std::string& tab : leaf.tabs) {
    panels.push_back(panels_.at(tab));
    areas_[tab] = area.GetArea();
  }
  Panel& front = *panels_.at(leaf.front);
  const TabStrip strip = TabStrip::of(panels, front, area);
  fill(strip.whole, ImGuiCol_WindowBg);
  ImGui::PushClipRect(strip.whole.Min, strip.whole.Max, true);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const std::string& tab = leaf.tabs[index];
    if (drawTab(*panels[index], strip.tabs[index], panels[index] == &front, strip.icons)) {
      leaf.front = tab;
      if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) layout_.toggleMaximised(tab);
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8)))
      dragged_ = tab;
    tooltip(
        tr(tab),
        tr("Drag it to another place, or double-click to maximise it. A right click leads to the "
           "manual."));
    offerManual(*panels[index]);
  }
  ImGui::PopClipRect();
  drawIn(text("tools/{}", front.title()), strip.tools, true, [&] { front.drawTools(); });

  const ImRect body({area.Min.x, strip.whole.Max.y}, area.Max);
  if (!front.fillsItself()) fill(body, ImGuiCol_TabSelected);
  drawIn(text("panel/{}", front.title()), body, front.fillsItself(), [&] { front.draw(); });
  if (!area.Contains(ImGui::GetMousePos()) || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
    return;
  pointedAt = leaf.front;
  if (!dragged_.empty()) findLanding(leaf, strip, area);
}

void DockView::findLanding(const Dock& leaf, const TabStrip& strip, const ImRect& area) {
  const ImVec2 pointer = ImGui::GetMousePos();
  for (std::size_t index = 0; index < leaf.tabs.size(); ++index) {
    ImRect tab = strip.tabs[index];
    if (!tab.Contains(pointer)) continue;
    landing_ = {
        .neighbour = leaf.tabs[index], .before = true, .shown = takeFrom(tab, Edge::Left, px(3))};
    return;
  }
  const std::string& other = leaf.tabs.front() == dragged_ ? leaf.tabs.back() : leaf.tabs.front();
  if (other == dragged_) return;
  landing_ = {.neighbour = other, .shown = area};
  constexpr float kRim = 0.25F;
  const ImVec2 share = (pointer - area.Min) / area.GetSize();
  const std::array distances{share.x, 1 - share.x, share.y, 1 - share.y};
  const auto nearest = std::ranges::min_element(distances) - distances.begin();
  if (strip.whole.Contains(pointer) || distances.at(nearest) > kRim) return;
  const auto edge = static_cast<Edge>(nearest);
  ImRect rest = area;
  landing_->edge = edge;
  landing_->shown = takeFrom(rest, edge, area.GetSize()[axisOf(edge)] / 2);
}

void DockView::dragTab() {
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || !ImGui::IsMousePosValid()) {
    ImGui::ClearActiveID();
    return dragged_.clear();
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    if (landing_ && landing_->edge) {
      layout_.docks().moveBeside(dragged_, landing_->neighbour, *landing_->edge);
    } else if (landing_) {
      layout_.docks().moveAmong(dragged_, landing_->neighbour, landing_->before);
    }
    return dragged_.clear();
  }
  setCursor("grabbing");
  if (!landing_) return;
  const auto [min, max] = landing_->shown;
  ImGui::GetForegroundDrawList()->AddRectFilled(min, max, faded(colour::kAccent, 0.18F));
  ImGui::GetForegroundDrawList()->AddRect(min, max, colour::kAccent, 0, 0, px(2));
  mark("dock/landing", min, max);
  coverPanes(min, max);
}

}  // namespace hangar::ui
