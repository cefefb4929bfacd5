#pragma once

#include <vector>

#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "render/passes/overlay_pass.hpp"

namespace hangar {

/// Of selection outlines, and of the rims of selected icons.
constexpr Vec3 kSelectedColour{0.96F, 0.65F, 0.14F};

/// The triangles of `frame`: the frustums and ranges of selected cameras and lights, the icons, the
/// landing place and the gizmo.
std::vector<Overlay::Vertex> buildOverlay(const ViewState& view, const OverlayFrame& frame);

}  // namespace hangar
