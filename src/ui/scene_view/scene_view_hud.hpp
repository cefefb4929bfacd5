#pragma once

#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/overlay/overlay_frame.hpp"

namespace hangar::ui {

/// Draws what has letters or belongs to the pointer over the picture at `rect`: the orientation
/// gizmo, the selection box and the read-out. It also marks the knobs as "orientation/+x" and the
/// handles as "gizmo/move-x".
void drawSceneHud(PixelRect rect, const OverlayFrame& frame, const Feedback& feedback);
/// As many as fit, along the bottom of `rect`.
void drawHints(PixelRect rect, std::span<const Hint> hints, bool mac);
/// For one of several pictures: where it looks from, and whether commands act on it.
void drawViewName(PixelRect rect, const Viewpoint& viewpoint, bool active);

}  // namespace hangar::ui
