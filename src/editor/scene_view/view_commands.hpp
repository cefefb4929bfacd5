#pragma once

#include "editor/scene_view/camera_controller.hpp"
#include "editor/scene_view/tool_settings.hpp"

namespace hangar {

/// The section of the Tools menu in which the five tools are.
constexpr std::string_view kToolSection = "tools";

/// Fills the Tools and View menus. The commands keep references to all three arguments.
void addSceneViewCommands(Editor& editor, ToolSettings& settings, CameraController& camera);

/// Looks at the point in focus from `side`, or from the opposite one if it does so already.
void lookFrom(CameraController& camera, Vec3 side);

}  // namespace hangar
