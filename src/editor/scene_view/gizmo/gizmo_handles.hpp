#pragma once

#include <vector>

#include "editor/scene_view/gizmo/gizmo.hpp"

namespace hangar {

/// One part of a gizmo as it lies in the picture, for both hit testing and drawing.
struct GizmoHandle {
  GizmoPart part;
  /// Offsets for `GizmoProjection::at`: one point, a line or an arc, or the corners of a plane.
  std::vector<Vec3> path;
  float opacity = 1;

  /// A good place to take hold of it.
  Vec3 grip() const;
};

/// From back to front. Handles fade as they turn end-on or edge-on, and are left out before they
/// become too short to steer by.
std::vector<GizmoHandle> buildHandles(const GizmoState& gizmo, const GizmoProjection& projection);

/// Of the ring about this axis.
float ringRadius(Tool tool, int axis);
/// `angle` radians about `axis`, from `spoke`, in steps that look smooth.
std::vector<Vec3> arcPath(Vec3 axis, Vec3 spoke, float angle);
/// Some unit vector at right angles to the unit vector `axis`.
Vec3 anySpoke(Vec3 axis);

}  // namespace hangar
