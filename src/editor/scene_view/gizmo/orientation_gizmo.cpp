#include "editor/scene_view/gizmo/orientation_gizmo.hpp"

#include <algorithm>

namespace hangar {

OrientationGizmo OrientationGizmo::of(const Projector& projector, float pixelRatio) {
  const float room = std::min(projector.size().x, projector.size().y) / pixelRatio;
  if (room < 120) return {};
  const bool small = room < 300;
  const float arm = (small ? 19.0F : 30.0F) * pixelRatio;
  const float radius = (small ? 28.0F : 43.0F) * pixelRatio;
  const float inset = radius + (small ? 4.0F : 9.0F) * pixelRatio;
  OrientationGizmo gizmo{.centre = glm::round(Vec2(projector.size().x - inset, inset)),
                         .radius = radius,
                         .knobRadius = (small ? 7.0F : 8.5F) * pixelRatio};
  const Viewpoint& view = projector.viewpoint();
  for (int i = 0; i < 6; ++i) {
    const Side side{i / 2, i % 2 == 0};
    const Vec3 seen = glm::inverse(view.rotation) * side.direction();
    gizmo.knobs.at(i) = {side, gizmo.centre + Vec2(seen.x, -seen.z) * arm, seen.y};
  }
  std::ranges::stable_sort(gizmo.knobs, std::greater{}, &Knob::depth);
  return gizmo;
}

}  // namespace hangar
