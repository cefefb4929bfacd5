#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "editor/editor.hpp"
#include "editor/scene_view/tool_settings.hpp"

namespace hangar {

struct GizmoPart {
  /// Each value is the priority of that kind where several things are under the pointer.
  enum class Kind : std::uint16_t {
    RotateRing = 311,
    MovePlane = 321,
    MoveAxis = 322,
    MoveOnSurface = 323,
    ScaleLine = 331,
    ScaleCap = 332,
    ScaleUniform = 333,
  };
  /// As an axis: the line of sight, for the outer ring and the handles in the middle.
  static constexpr int kSight = 3;

  Kind kind;
  int axis = kSight;  ///< 0 to 2 for X to Z. A plane goes by its normal.

  /// Move, Rotate or Scale.
  Tool tool() const {
    if (kind == Kind::RotateRing) return Tool::Rotate;
    return kind < Kind::ScaleLine ? Tool::Move : Tool::Scale;
  }
  /// Such as "move-x", "plane-z" or "scale-uniform".
  std::string name() const;
  bool operator==(const GizmoPart&) const = default;
};

/// Where the gizmo is and what it is doing.
struct GizmoState {
  /// The part of a ring that a drag has covered.
  struct Sweep {
    Vec3 spoke;
    float angle;
  };

  Tool tool = Tool::Move;
  Vec3 pivot{0};
  Quat axes = kNoRotation;
  Vec3 sides{1};  ///< The sign of each axis that is nearer to the eye.
  /// Whether the handle in the middle drags along surfaces rather than scales.
  bool slides = true;
  std::optional<GizmoPart> hot{};  ///< Under the pointer, or being dragged.

  // During a drag.
  std::optional<Vec3> start{};  ///< Where the pivot was.
  Vec3 stretch{1};
  std::optional<Sweep> sweep{};

  /// For the selection as it is. None with the View tool, or if nothing in it can be moved. The
  /// primary node is the last selected one that can.
  static std::optional<GizmoState> of(const ViewState& view, const ToolSettings& settings,
                                      Modifiers held);

  Vec3 axis(int index) const { return glm::mat3_cast(axes)[index]; }
  bool dragged() const { return start.has_value(); }
};

/// Maps the space around a gizmo to pixels, at a constant size. It is the camera's projection made
/// linear at the pivot: lines through the pivot run exactly as they do in the picture, and no part
/// of a gizmo can get behind the eye.
class GizmoProjection {
 public:
  /// None if the pivot is behind the eye or far outside the picture.
  static std::optional<GizmoProjection> of(const Projector& projector, Vec3 pivot,
                                           float pixelRatio);

  /// An offset of length 1 is as long as the arrows of the Move tool.
  Vec2 at(Vec3 offset) const { return centre + along(offset) * size; }
  /// A direction in the picture, shorter the more it is foreshortened.
  Vec2 along(Vec3 direction) const { return slope * direction; }
  /// The normal of the ring about this axis of `gizmo`, which may be `GizmoPart::kSight`.
  Vec3 ringAxis(const GizmoState& gizmo, int axis) const {
    return axis == GizmoPart::kSight ? toEye : gizmo.axis(axis);
  }

  Vec2 centre;
  float size;  ///< In device pixels.
  Vec3 toEye;
  glm::mat3x2 slope;
};

}  // namespace hangar
