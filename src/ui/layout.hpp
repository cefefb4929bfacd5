#pragma once

#include <array>
#include <optional>
#include <vector>

#include <imgui.h>

#include "ui/panel.hpp"

namespace hangar::ui {

/// Panels that share one place, behind tabs.
struct Dock {
  std::vector<Panel*> panels;
  std::size_t current = 0;
  bool open = true;
  /// Its width or height in CSS pixels, once the user has dragged its bar.
  std::optional<float> extent;
};

/// Three docks around a centre, with bars between them that can be dragged.
struct Layout {
  Dock left;
  Dock centre;
  Dock right;
  Dock bottom;

  /// Fills this rectangle of the current window.
  void draw(ImVec2 min, ImVec2 max);
  void reset();

 private:
  /// While the canvas is as small as a phone: the docks that were open before.
  std::optional<std::array<bool, 3>> putAway_;
};

}  // namespace hangar::ui
