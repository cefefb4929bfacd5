#pragma once

#include "editor/scene_view/scene_views.hpp"

namespace hangar {

/// The section of the Tools menu in which the tools are.
constexpr std::string_view kToolSection = "tools";

/// Fills the Tools and View menus. The commands keep references to both arguments.
void addSceneViewCommands(Editor& editor, SceneViews& views);

/// Looks at the point in focus from `side`, or from the opposite one if it does so already.
void lookFrom(CameraController& camera, Vec3 side);

}  // namespace hangar
