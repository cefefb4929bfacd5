#pragma once

#include "editor/editor.hpp"
#include "editor/scene_view/overlay/wires.hpp"

namespace hangar {

/// Colliders, and the courses of paths.
void paintBehaviours(Wires& wires, const ViewState& view);

}  // namespace hangar
