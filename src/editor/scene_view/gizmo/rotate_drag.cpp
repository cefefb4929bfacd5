// Dragging a ring.

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/scene_view/gizmo/gizmo_drag.hpp"

namespace hangar {
namespace {

/// A ring that faces the eye is turned like a dial, any number of times. A ring seen nearly edge-on
/// has no inside to circle around, so it is rolled like a wheel.
class RotateDrag final : public GizmoDrag {
 public:
  explicit RotateDrag(const Grab& grab)
      : GizmoDrag(grab, tr("Rotate")),
        axis_(grab.projection.ringAxis(grab.gizmo, part().axis)),
        radius_(ringRadius(grab.gizmo.tool, part().axis) * grab.projection.size),
        rolls_(std::abs(glm::dot(axis_, grab.projection.toEye)) < 0.25F),
        spoke_(rolls_ ? nearSpokeAt(grab.pixel) : spokeAt(grab.pixel)),
        latest_(spoke_) {
    shown_.sweep = {spoke_, 0};
  }

 private:
  void follow(Vec2 pixel, bool snapping) override {
    if (rolls_) {
      angle_ = rolled(pixel - grab_.pixel);
    } else if (glm::distance(pixel, grab_.projection.centre) > 2) {
      const Vec3 spoke = spokeAt(pixel);
      angle_ += std::atan2(glm::dot(glm::cross(latest_, spoke), axis_), glm::dot(latest_, spoke));
      latest_ = spoke;
    }
    // Back at the press position, the summed steps leave a rounding error, so force the angle to 0.
    const float free = pixel == grab_.pixel && std::abs(angle_) < 1 ? 0 : glm::degrees(angle_);
    const float degrees = snapping ? snapped(free, grab_.settings.steps.rotateDegrees) : free;
    const float angle = glm::radians(degrees);
    shown_.sweep->angle = angle;
    const std::string_view name = std::array{"X ", "Y ", "Z ", ""}.at(part().axis);
    apply([&](const Subject& node) { return node.turned(grab_.gizmo.pivot, axis_, spoke_, angle); },
          text("{}{:+.1f}°", name, degrees));
  }

  /// The direction in the ring's plane that points at `pixel`.
  Vec3 spokeAt(Vec2 pixel) const {
    const GizmoProjection& projection = grab_.projection;
    const Vec3 u = anySpoke(axis_);
    const Vec3 v = glm::cross(axis_, u);
    const Vec2 shares = glm::inverse(glm::mat2(projection.along(u), projection.along(v))) *
                        (pixel - projection.centre);
    return unitOr(u * shares.x + v * shares.y, u);
  }

  /// The direction in which the ring's point nearest the eye moves as the angle grows.
  Vec3 tangent() const { return glm::normalize(glm::cross(axis_, grab_.projection.toEye)); }

  float rolled(Vec2 travel) const {
    const Vec2 onScreen = grab_.projection.along(tangent());
    return glm::dot(travel, onScreen) / glm::dot(onScreen, onScreen) / radius_;
  }

  Vec3 nearSpokeAt(Vec2 pixel) const {
    const float side = std::clamp(rolled(pixel - grab_.projection.centre), -1.0F, 1.0F);
    return tangent() * side + glm::cross(tangent(), axis_) * std::sqrt(1 - side * side);
  }

  Vec3 axis_;
  float radius_;  ///< In pixels.
  bool rolls_;
  Vec3 spoke_;  ///< The direction from the pivot to the grabbed point.
  Vec3 latest_;
  float angle_ = 0;
};

}  // namespace

std::unique_ptr<Gesture> beginRotate(const Grab& grab) {
  return std::make_unique<RotateDrag>(grab);
}

}  // namespace hangar
