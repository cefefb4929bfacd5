#pragma once

#include "editor/scene_view/overlay/overlay_frame.hpp"

namespace hangar {

/// What a click at `pixel` is for: of the things within reach, the one of the highest priority,
/// then the nearest to the pointer, then the nearest to the eye. None leaves it to the scene.
std::optional<OverlayTarget> hitTest(const OverlayFrame& frame, Vec2 pixel);

}  // namespace hangar
