#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "assets/types/model.hpp"
#include "editor/scene_view/gizmo/gizmo_handles.hpp"
#include "editor/scene_view/gizmo/orientation_gizmo.hpp"
#include "editor/scene_view/overlay/control_point_marks.hpp"
#include "editor/scene_view/overlay/scene_icons.hpp"
#include "scene/queries.hpp"

namespace hangar {

/// Something over the picture that can be clicked. A node stands for its icon.
using OverlayTarget = std::variant<GizmoPart, OrientationGizmo::Side, NodeId>;

/// Where a brush is.
struct BrushMark {
  Vec3 centre{0};
  float radius = 0;
  std::optional<Vec3> from{};  ///< The other end of a ramp.
};

/// All that lies over the picture at one moment. Hit testing and drawing both read it, so what is
/// seen is what is hit.
struct OverlayFrame {
  struct Gizmo {
    GizmoState state;
    GizmoProjection projection;
    std::vector<GizmoHandle> handles;
  };

  struct Ghost {
    const assets::Model* model;
    Mat4 world;
  };

  Projector projector{{}, Vec2(1)};
  float pixelRatio = 1;
  std::optional<Gizmo> gizmo{};
  std::vector<SceneIcon> icons{};
  std::vector<ControlPointMark> points{};
  OrientationGizmo orientation{};
  std::optional<OverlayTarget> hovered{};
  /// Where the asset that is being dragged in would land.
  std::optional<Hit> landing{};
  std::optional<BrushMark> brush{};
  std::optional<Ghost> ghost{};  ///< Of what a click would place.
};

}  // namespace hangar
