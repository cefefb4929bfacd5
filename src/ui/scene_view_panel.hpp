#pragma once

#include "editor/scene_view/scene_view.hpp"
#include "ui/panel.hpp"

struct ImGuiWindow;

namespace hangar {
class Surface;
}

namespace hangar::ui {

/// Lays out the Scene view's toolbar, picture and HUD, and hands it the input that is meant for it.
class SceneViewPanel : public Panel {
 public:
  SceneViewPanel(Editor& editor, Surface& surface);

  void draw() override;
  void observe(Event& event) override;
  bool inGesture() const override { return view_.inGesture(); }

 private:
  void drawViewport();
  /// Makes the picture, which must be the last widget, a place to drop them.
  void takeAssets();
  /// Whether the picture is the foremost thing at this place on the canvas.
  bool reaches(Vec2 position) const;

  Editor& editor_;
  Surface& surface_;
  SceneView view_;
  PixelRect rect_;                       ///< Of the picture, on the canvas.
  const ImGuiWindow* window_ = nullptr;  ///< That holds the picture.
};

}  // namespace hangar::ui
