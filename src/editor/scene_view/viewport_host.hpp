#pragma once

#include <cstdint>
#include <functional>

#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "render/passes/overlay_pass.hpp"
#include "render/render_target.hpp"

namespace hangar {

/// Owns the Scene view's render targets and overlay data, and picks from them. The scene, the
/// selection's silhouette and the overlay are separate pictures, each drawn only when it changes.
class ViewportHost {
 public:
  explicit ViewportHost(ViewState& state);

  /// Lays the overlay out anew for the scene and camera as they are.
  OverlayFrame& refresh(const std::optional<GizmoState>& gizmo);
  const OverlayFrame& frame() const { return frame_; }

  /// From `RenderingManager::drawingEditor`.
  void draw(bool withGrid, bool withFog);
  /// Call instead of `draw` while hidden. Drops a draft picture, which would never be refined.
  void hide();
  const RenderTarget& picture() const { return picture_; }

  /// Gives `done` the unlocked node that is drawn at this pixel, or 0, once the GPU has said. If
  /// the editor has gone to another scene or selection by then, `done` is not called.
  void pick(Vec2 pixel, std::function<void(NodeId)> done);

 private:
  View view() const;
  void insertGrid();
  /// Around the selection's meshes, with room for their outline. Empty if there are none.
  PixelRect selectionRect() const;
  void drawSilhouette();

  Editor& editor_;
  ViewState& state_;
  OverlayFrame frame_;
  Overlay overlay_;
  std::shared_ptr<Pass> grid_;
  RenderTarget scene_{{.name = "scene view"}};
  RenderTarget silhouette_{{.name = "scene view silhouette"}};
  RenderTarget ids_{{.name = "scene view ids", .antialiased = false}};
  RenderTarget picture_{{.name = "scene view overlay", .antialiased = false}};
  /// The serial of the scene's picture and the revision of the selection, as last outlined.
  std::pair<std::uint64_t, std::uint64_t> outlined_{};
  Receiver receiver_;
};

}  // namespace hangar
