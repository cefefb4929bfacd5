#pragma once

#include "ui/layout/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// The undo steps. A click on one goes back or forward to just after it.
class HistoryPanel : public Panel {
 public:
  explicit HistoryPanel(Editor& editor);

  void draw() override;

 private:
  Editor& editor_;
  std::size_t shownPosition_ = 0;
};

}  // namespace hangar::ui
