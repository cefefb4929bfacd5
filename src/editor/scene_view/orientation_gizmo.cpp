#include "editor/scene_view/orientation_gizmo.hpp"

#include <algorithm>

#include "core/sorting.hpp"

namespace hangar {

OrientationGizmo OrientationGizmo::of(const Projector& projector, float pixelRatio) {
  const float arm = 30 * pixelRatio;
  const float inset = 52 * pixelRatio;
  OrientationGizmo gizmo{.centre = glm::round(Vec2(projector.size().x - inset, inset)),
                         .radius = 43 * pixelRatio,
                         .knobRadius = 8.5F * pixelRatio};
  const Viewpoint& view = projector.viewpoint();
  for (int i = 0; i < 6; ++i) {
    const Side side{i / 2, i % 2 == 0};
    const Vec3 seen = glm::inverse(view.rotation) * side.direction();
    gizmo.knobs.at(i) = {side, gizmo.centre + Vec2(seen.x, -seen.z) * arm, seen.y};
  }
  sortBy(gizmo.knobs, &Knob::depth, std::greater{});
  return gizmo;
}

}  // namespace hangar
