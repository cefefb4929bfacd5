#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include <imgui_internal.h>

#include "ui/layout/layout.hpp"
#include "ui/layout/tabs.hpp"

namespace hangar::ui {

/// Draws a layout with its panels, and lets the user drag its bars and tabs.
class DockView {
 public:
  explicit DockView(Layout& layout) : layout_(layout) {}

  /// Every tab of the layout needs its panel.
  void add(Panel& panel) { panels_[std::string(panel.title())] = &panel; }
  /// Fills this rectangle of the current window.
  void draw(const ImRect& area);

  /// The title of the panel that the pointer was last over.
  std::string pointedAt = kScenePanel;
  /// The area of the panel's dock, as last drawn. 0 if it was not drawn.
  float areaOf(std::string_view panel) const;

 private:
  /// Where the tab that is being dragged would go.
  struct Landing {
    std::string neighbour;
    std::optional<Edge> edge{};  ///< None for among the tabs.
    bool before = false;
    ImRect shown{};
  };

  void drawDock(Dock& dock, const ImRect& area);
  void drawLeaf(Dock& leaf, const ImRect& area);
  void findLanding(const Dock& leaf, const TabStrip& strip, const ImRect& area);
  void dragTab();

  Layout& layout_;
  std::map<std::string, Panel*, std::less<>> panels_;
  std::map<std::string, float, std::less<>> areas_;
  std::string dragged_;
  std::optional<Landing> landing_;
};

}  // namespace hangar::ui
