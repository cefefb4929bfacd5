// Dragging a scale cap, its line, or the centre cube.

#include <algorithm>
#include <cmath>

#include "editor/scene_view/gizmo/gizmo_drag.hpp"

namespace hangar {
namespace {

/// A drag never mirrors a node or scales it to zero, which no later drag could reverse.
constexpr float kLeastFactor = 0.01F;
constexpr float kGreatestFactor = 1000;

class ScaleDrag final : public GizmoDrag {
 public:
  explicit ScaleDrag(const Grab& grab) : GizmoDrag(grab, tr("Scale")) {}

 private:
  void follow(Vec2 pixel, bool snapping) override {
    const bool uniform = part().kind == GizmoPart::Kind::ScaleUniform;
    const Vec2 travel = (pixel - grab_.pixel) / grab_.projection.size;
    // With the centre cube, dragging right or up enlarges.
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

  /// The factor that keeps the grabbed point under the pointer. It is damped for a point so near
  /// the pivot that one pixel would make a large change.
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
