#pragma once

#include <memory>
#include <optional>

#include "editor/scene_view/gesture.hpp"

namespace hangar {

/// Of the selected triangle at this pixel, the corner nearest to it.
std::optional<Vec3> selectedVertexAt(const ViewState& view, Vec2 pixel);

/// Moves the selection so that its vertex `held` lies on the vertex under the pointer.
std::unique_ptr<Gesture> beginVertexDrag(const ViewState& view, Vec3 held);

}  // namespace hangar
