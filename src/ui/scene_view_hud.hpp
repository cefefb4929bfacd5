#pragma once

#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/overlay_frame.hpp"

namespace hangar::ui {

/// Draws what has letters or belongs to the pointer over the picture at `rect`: the orientation
/// gizmo, the selection box, the read-out and the line of hints. It also marks the knobs as
/// "orientation/+x" and the handles as "gizmo/move-x".
void drawSceneHud(PixelRect rect, const OverlayFrame& frame, const Feedback& feedback, bool mac);

}  // namespace hangar::ui
