#include "editor/scene_view/hit_tester.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hangar {
namespace {

using Kind = GizmoPart::Kind;

// Lower than every gizmo priority in `GizmoPart::Kind`.
constexpr int kOrientationPriority = 200;
constexpr int kIconPriority = 100;

struct Candidate {
  OverlayTarget target;
  int priority;
  float distance;
  float depth;

  /// The distance is rounded to whole pixels, so that depth breaks ties between overlapping
  /// targets.
  auto rank() const { return std::tuple(-priority, std::round(distance), depth); }
};

/// How far from a handle of this kind the pointer still hits it, in CSS pixels.
float reachOf(Kind kind) {
  switch (kind) {
    case Kind::MovePlane:
      return 1.5F;
    case Kind::ScaleCap:
    case Kind::MoveOnSurface:
      return 9;
    case Kind::ScaleUniform:
      return 11;
    default:
      return 6.5F;
  }
}

float distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
  const Vec2 span = to - from;
  const float share = glm::dot(point - from, span) / std::max(glm::dot(span, span), 1e-6F);
  return glm::distance(point, from + span * std::clamp(share, 0.0F, 1.0F));
}

float distanceTo(const GizmoHandle& handle, const GizmoProjection& projection, Vec2 pixel) {
  const std::size_t count = handle.path.size();
  const bool filled = handle.part.kind == Kind::MovePlane;
  float nearest = glm::distance(pixel, projection.at(handle.path.front()));
  float sides = 0;  // Inside a plane handle, the pixel is on the same side of every edge.
  for (std::size_t i = 0; i < (filled ? count : count - 1); ++i) {
    const Vec2 from = projection.at(handle.path[i]);
    const Vec2 to = projection.at(handle.path[(i + 1) % count]);
    nearest = std::min(nearest, distanceToSegment(pixel, from, to));
    sides += glm::sign(glm::determinant(glm::mat2(to - from, pixel - from)));
  }
  return filled && std::abs(sides) == static_cast<float>(count) ? 0 : nearest;
}

}  // namespace

std::optional<OverlayTarget> hitTest(const OverlayFrame& frame, Vec2 pixel) {
  std::optional<Candidate> best;
  const auto offer = [&](const Candidate& candidate, float reach) {
    if (candidate.distance <= reach && (!best || candidate.rank() < best->rank())) best = candidate;
  };

  if (frame.gizmo) {
    const GizmoProjection& projection = frame.gizmo->projection;
    for (const GizmoHandle& handle : frame.gizmo->handles) {
      offer({handle.part, static_cast<int>(handle.part.kind), distanceTo(handle, projection, pixel),
             -glm::dot(handle.grip(), projection.toEye)},
            reachOf(handle.part.kind) * frame.pixelRatio);
    }
  }
  for (const auto& [side, centre, depth] : frame.orientation.knobs) {
    if (frame.orientation.radius == 0) break;
    offer({side, kOrientationPriority, glm::distance(pixel, centre), depth},
          frame.orientation.knobRadius * 1.3F);
  }
  for (const SceneIcon& icon : frame.icons) {
    if (icon.locked) continue;
    offer({icon.node, kIconPriority, glm::distance(pixel, icon.pixel), icon.depth},
          SceneIcon::kRadius * frame.pixelRatio);
  }
  return best.transform([](const Candidate& winner) { return winner.target; });
}

}  // namespace hangar
