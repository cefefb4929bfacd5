#pragma once

#include <array>

#include "editor/scene_view/scene_views.hpp"
#include "ui/layout/panel.hpp"

struct ImGuiWindow;

namespace hangar {
class Surface;
}

namespace hangar::ui {

/// Lays out the Scene views' toolbar, pictures and HUDs, and hands each the input that is meant for
/// it.
class SceneViewPanel : public Panel {
 public:
  SceneViewPanel(Editor& editor, SceneViews& views, Surface& surface);

  void draw() override;
  bool fillsItself() const override { return true; }
  float toolsWidth() const override { return 290; }
  void drawTools() override;
  void observe(Event& event) override;
  bool inGesture() const override { return views_.inGesture(); }

 private:
  void drawView(SceneView& view);
  /// Makes the picture, which must be the last widget, a drop target for assets.
  void takeAssets(SceneView& view);
  void drawMenu();
  /// The view whose picture is the foremost thing at this place on the canvas, or null.
  SceneView* viewAt(Vec2 position) const;
  PixelRect rectOf(const SceneView& view) const { return rects_.at(view.state().index()); }
  void followPointerLock();

  Editor& editor_;
  SceneViews& views_;
  Surface& surface_;
  std::array<PixelRect, kMostViews> rects_{};  ///< Of the pictures, on the canvas.
  const ImGuiWindow* window_ = nullptr;        ///< The window that holds the pictures.
  Vec2 pointer_{-1};
  std::optional<Vec2> menuAt_;
};

}  // namespace hangar::ui
