// Dragging a cap, its line, or the cube in the middle.

#include <algorithm>
#include <cmath>

#include "editor/scene_view/gizmo_drag.hpp"

namespace hangar {
namespace {

/// A drag never mirrors a node or flattens it to nothing, from which no drag could bring it back.
constexpr float kLeastFactor = 0.01F;
constexpr float kGreatestFactor = 1000;

class ScaleDrag final : public GizmoDrag {
 public:
  explicit ScaleDrag(const Grab& grab) : GizmoDrag(grab, tr("Scale")) {}

 private:
  void follow(Vec2 pixel, bool snapping) override {
    const bool uniform = part().kind == GizmoPart::Kind::ScaleUniform;
    const Vec2 travel = (pixel - grab_.pixel) / grab_.projection.size;
    // The middle grows to the right and upwards.
    float factor = uniform ? std::exp2(travel.x - travel.y) : factorAlongAxis(travel);
    factor = std::clamp(factor, kLeastFactor, kGreatestFactor);
    if (const float step = grab_.settings.steps.scale; snapping) {
      const float whole = 1 + snapped(factor - 1, step);
      factor = whole < kLeastFactor ? whole + step : whole;
    }

    Vec3 factors(uniform ? factor : 1);
    if (!uniform) factors[part().axis] = factor;
    shown_.stretch = glm::min(factors, 50.0F);
    const GizmoState& gizmo = grab_.gizmo;
    apply([&](const Subject& subject) { return subject.scaled(gizmo.pivot, gizmo.axes, factors); },
          uniform ? text("×{:.2f}", factor) : text("{} ×{:.2f}", "XYZ"[part().axis], factor));
  }

  /// Keeps the point that was taken hold of under the pointer, unless that is so near the pivot
  /// that a pixel would be a leap.
  float factorAlongAxis(Vec2 travel) const {
    const GizmoProjection& projection = grab_.projection;
    const Vec2 direction = glm::normalize(projection.along(grab_.gizmo.axis(part().axis)));
    const float held = glm::dot(grab_.pixel - projection.centre, direction) / projection.size;
    return 1 + glm::dot(travel, direction) / std::max(held, 0.35F);
  }
};

}  // namespace

std::unique_ptr<Gesture> beginScale(const Grab& grab) { return std::make_unique<ScaleDrag>(grab); }

}  // namespace hangar
