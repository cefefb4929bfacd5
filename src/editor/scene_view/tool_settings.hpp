#pragma once

#include <cstdint>

#include "editor/ground/ground_settings.hpp"

namespace hangar {

class Scene;

enum class Tool : std::uint8_t {
  View,
  Move,
  Rotate,
  Scale,
  Transform,
  Vertex,
  Ruler,
  Sculpt,
  Paint,
  Scatter,
  Place
};

/// What the Scene view's toolbar chooses.
struct ToolSettings {
  struct Steps {
    float move = 0.5F;
    float rotateDegrees = 15;
    float scale = 0.1F;
  };

  Tool tool = Tool::Move;
  /// The gizmo stands amid the selection, and not at the origin of its primary node.
  bool centre = false;
  /// The gizmo has the axes of the primary node, and not the world's.
  bool local = false;
  /// Ctrl does the opposite while it is held.
  bool snap = false;
  Steps steps{};  ///< A step of 0 does not snap.
  bool grid = true;
  bool gridWithTerrain = false;  ///< Replaces `grid` in a scene that shows a terrain.
  bool fog = true;
  GroundSettings ground{};

  bool hasGizmo() const { return tool >= Tool::Move && tool <= Tool::Transform; }
  bool worksGround() const { return tool >= Tool::Sculpt; }
  bool& gridIn(Scene& scene);
};

}  // namespace hangar
