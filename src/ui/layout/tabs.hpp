#pragma once

#include <span>
#include <vector>

#include <imgui_internal.h>

#include "ui/layout/panel.hpp"

namespace hangar::ui {

/// Where the tabs of one dock go. Each keeps its name: where the room is short they do without
/// their icons, and then take more rows.
struct TabStrip {
  static TabStrip of(std::span<Panel* const> panels, const Panel& front, const ImRect& area);

  std::vector<ImRect> tabs;
  bool icons = true;
  ImRect tools;  ///< For the panel in front. Empty if it has none, or there is no room for them.
  ImRect whole;
};

/// The tab becomes the last widget. Says whether it was pressed.
bool drawTab(const Panel& panel, const ImRect& box, bool inFront, bool withIcon);

}  // namespace hangar::ui
