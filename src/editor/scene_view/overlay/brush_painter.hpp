#pragma once

#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "editor/scene_view/overlay/sketch.hpp"

namespace hangar {

/// The ring of a brush, laid over the scene's ground, and the ghost of what a click would place.
void paintBrush(Sketch& sketch, const OverlayFrame& frame, Scene& scene);

}  // namespace hangar
