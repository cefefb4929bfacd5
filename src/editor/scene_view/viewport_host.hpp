#pragma once

#include "editor/editor.hpp"
#include "render/render_target.hpp"

namespace hangar {

/// Owns the Scene view's render targets, and picks from them.
class ViewportHost {
 public:
  explicit ViewportHost(Editor& editor);

  /// Asks for the picture in the coming frame. One that nobody shows is not drawn.
  void request() { requested_ = true; }
  const RenderTarget& picture() const { return scene_; }

  /// The unlocked node that is drawn at this pixel, or 0.
  NodeId pick(Vec2 pixel);

 private:
  View view() const;
  void draw();

  Editor& editor_;
  RenderTarget scene_{{.name = "scene view"}};
  RenderTarget ids_{{.name = "scene view ids", .antialiased = false}};
  bool requested_ = false;
  Receiver receiver_;
};

}  // namespace hangar
