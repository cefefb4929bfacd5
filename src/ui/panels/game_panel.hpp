#pragma once

#include <vector>

#include "ui/layout/panel.hpp"

namespace hangar {
class Display;
class Editor;
}  // namespace hangar

namespace hangar::ui {

/// Makes room for the page's canvases of the scene's displays. Closing one only hides it.
class GamePanel : public Panel {
 public:
  explicit GamePanel(Editor& editor);

  void draw() override;
  float toolsWidth() const override { return 80; }
  void drawTools() override;
  /// Whether a display is here, and not hidden or in a window of its own.
  bool showsPicture() const;

 private:
  std::vector<Display*> displays() const;
  void showHidden();

  Editor& editor_;
};

}  // namespace hangar::ui
