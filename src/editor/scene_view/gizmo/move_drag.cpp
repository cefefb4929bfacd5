// Dragging along an axis, in a plane, and over the surfaces of the scene.

#include <algorithm>
#include <cmath>

#include "editor/scene_view/gizmo/gizmo_drag.hpp"
#include "editor/scene_view/surfaces.hpp"

namespace hangar {
namespace {

/// One drag can multiply a node's distance from the eye by at most this factor.
constexpr float kFarthest = 20;

class MoveDrag : public GizmoDrag {
 protected:
  explicit MoveDrag(const Grab& grab) : GizmoDrag(grab, tr("Move")) {}

  /// Moves by `travel` along the gizmo axes that are set in `free`. With world axes, snapping lands
  /// on the grid; with local axes, it moves in whole steps.
  void moveBy(Vec3 travel, glm::bvec3 free, bool snapping) {
    const GizmoState& gizmo = grab_.gizmo;
    const bool onGrid = !grab_.settings.local;
    const Vec3 origin = onGrid ? gizmo.pivot : Vec3(0);
    Vec3 reached = origin;
    for (int axis = 0; axis < 3; ++axis) {
      if (!free[axis]) continue;
      reached[axis] += travel[axis];
      if (snapping) reached[axis] = snapped(reached[axis], grab_.settings.steps.move);
    }
    moveTo(onGrid ? reached : gizmo.pivot + gizmo.axes * reached, reached - origin, free);
  }

  void moveTo(Vec3 pivot, Vec3 travel, glm::bvec3 named) {
    std::string readout;
    for (int axis = 0; axis < 3; ++axis) {
      if (!named[axis]) continue;
      readout += text("{}{} {:+.2f}", readout.empty() ? "" : "   ", "XYZ"[axis], travel[axis]);
    }
    shown_.pivot = pivot;
    if (subjects().size() == 1) shown_.pivot.z += subjects()[0].riseOver(pivot - grab_.gizmo.pivot);
    apply([&](const Subject& subject) { return subject.moved(grab_.gizmo.pivot, pivot); },
          std::move(readout));
  }

  glm::bvec3 ownAxis() const { return glm::equal(glm::ivec3(0, 1, 2), glm::ivec3(part().axis)); }
};

class AxisDrag final : public MoveDrag {
 public:
  explicit AxisDrag(const Grab& grab) : MoveDrag(grab) {}

 private:
  void follow(Vec2 pixel, bool snapping) override {
    moveBy(Vec3(distanceAt(pixel) - distanceAt(grab_.pixel)), ownAxis(), snapping);
  }

  /// The distance along the axis of the point that projects nearest to `pixel`. It is computed in
  /// screen space, so that it neither jumps nor reverses as the pointer passes the vanishing point.
  float distanceAt(Vec2 pixel) const {
    const Vec3 pivot = grab_.gizmo.pivot;
    const Vec3 axis = grab_.gizmo.axis(part().axis);
    const Vec2 onScreen = grab_.projection.along(axis);
    const float withoutPerspective = glm::dot(pixel - grab_.projection.centre, onScreen) /
                                     glm::dot(onScreen, onScreen) * projector_.pixelWidthAt(pivot);
    const Viewpoint& view = projector_.viewpoint();
    const float recession = glm::dot(axis, view.forward()) / projector_.depthOf(pivot);
    if (view.lens.orthographic() || recession == 0) return withoutPerspective;
    // `share` is 1 at the vanishing point.
    const float share = withoutPerspective * recession;
    constexpr float kLimit = 1 - 1 / kFarthest;
    return share < kLimit ? withoutPerspective / (1 - share) : kLimit * kFarthest / recession;
  }
};

class PlaneDrag final : public MoveDrag {
 public:
  explicit PlaneDrag(const Grab& grab) : MoveDrag(grab) {}

 private:
  void follow(Vec2 pixel, bool snapping) override {
    const std::optional<Vec3> from = pointAt(grab_.pixel);
    const std::optional<Vec3> to = pointAt(pixel);
    if (!from || !to) return;
    moveBy(glm::inverse(grab_.gizmo.axes) * (*to - *from), glm::not_(ownAxis()), snapping);
  }

  /// The point of the drag plane under `pixel`. None near or beyond the plane's horizon.
  std::optional<Vec3> pointAt(Vec2 pixel) const {
    const Vec3 pivot = grab_.gizmo.pivot;
    const Ray ray = projector_.rayThrough(pixel);
    const std::optional<float> distance = ray.hitPlane(pivot, grab_.gizmo.axis(part().axis));
    if (!distance || *distance > kFarthest * glm::distance(ray.origin, pivot)) return std::nullopt;
    return ray.at(*distance);
  }
};

/// Stands the selection on floors and slopes, and sets it against walls and ceilings.
class SurfaceDrag final : public MoveDrag {
 public:
  explicit SurfaceDrag(const Grab& grab) : MoveDrag(grab) {
    for (const Subject& subject : subjects()) {
      grab.editor.scene().node(subject.id())->forEach([&](const Node& node) {
        carried_.insert(node.id());
      });
      extent_.include(extentOf(*grab.editor.scene().node(subject.id())));
    }
    // The drag moves the selection's base, so that a node already on a surface does not jump.
    const Vec3 foot(Vec2(grab.gizmo.pivot), extent_.min.z);
    toFoot_ = projector_.pixelOf(foot).value_or(grab.pixel) - grab.pixel;
  }

 private:
  void follow(Vec2 pixel, bool snapping) override {
    const auto hit = surfaceAt(grab_.editor.scene(), projector_, pixel + toFoot_,
                               [this](NodeId id) { return !carried_.contains(id); });
    if (!hit || isEdgeOn(*hit)) return;
    const Vec3 slant = glm::abs(hit->normal);
    const int across = slant.z > 0.5F ? 2 : static_cast<int>(slant.y > slant.x);

    Vec3 point = hit->point;
    if (snapping) {
      for (int axis = 0; axis < 3; ++axis) {
        if (axis != across) point[axis] = snapped(point[axis], grab_.settings.steps.move);
      }
      point[across] -= glm::dot(point - hit->point, hit->normal) / hit->normal[across];
    }
    const Vec3 pivot = grab_.gizmo.pivot;
    point[across] += pivot[across] - (hit->normal[across] > 0 ? extent_.min : extent_.max)[across];
    moveTo(point, point - pivot, glm::bvec3(true));
  }

  /// Whether the eye lies almost in the surface's plane, so that every ray would hit it at the eye.
  bool isEdgeOn(const Hit& hit) const {
    constexpr float kLeastShare = 0.01F;
    const Vec3 eye = projector_.rayThrough(grab_.pixel).origin;
    return std::abs(glm::dot(eye - hit.point, hit.normal)) <
           kLeastShare * glm::distance(eye, grab_.gizmo.pivot);
  }

  std::unordered_set<NodeId> carried_;
  Box extent_;
  Vec2 toFoot_{0};
};

}  // namespace

std::unique_ptr<Gesture> beginMove(const Grab& grab) {
  switch (grab.gizmo.hot->kind) {
    case GizmoPart::Kind::MoveAxis:
      return std::make_unique<AxisDrag>(grab);
    case GizmoPart::Kind::MovePlane:
      return std::make_unique<PlaneDrag>(grab);
    default:
      return std::make_unique<SurfaceDrag>(grab);
  }
}

}  // namespace hangar
