#pragma once

#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "editor/scene_view/overlay/sketch.hpp"

namespace hangar {

/// The handles, and during a drag its guides and swept angle.
void paintGizmo(Sketch& sketch, const OverlayFrame& frame);

}  // namespace hangar
