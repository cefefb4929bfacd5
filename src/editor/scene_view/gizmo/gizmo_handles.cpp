#include "editor/scene_view/gizmo/gizmo_handles.hpp"

#include <algorithm>
#include <cmath>

namespace hangar {
namespace {

using Kind = GizmoPart::Kind;

/// Handle distances from the pivot. The Transform tool nests the three gizmos, from the inside out:
/// planes, caps, rings, arrowheads.
struct Layout {
  float arrow;
  float cap;
  float planeFrom;
  float planeTo;
};
constexpr Layout kAlone{.arrow = 1, .cap = 0.92F, .planeFrom = 0.23F, .planeTo = 0.5F};
constexpr Layout kNested{.arrow = 1.32F, .cap = 0.66F, .planeFrom = 0.22F, .planeTo = 0.44F};
constexpr float kHub = 0.13F;

class Builder {
 public:
  Builder(const GizmoState& gizmo, const GizmoProjection& projection)
      : gizmo_(gizmo),
        projection_(projection),
        layout_(gizmo.tool == Tool::Transform ? kNested : kAlone) {}

  std::vector<GizmoHandle> build() && {
    const Tool tool = gizmo_.tool;
    for (int axis = 0; axis < 3; ++axis) {
      if (tool == Tool::Rotate || tool == Tool::Transform) ring(axis);
      if (tool == Tool::Move || tool == Tool::Transform) move(axis);
      if (tool == Tool::Scale || tool == Tool::Transform) scale(axis);
    }
    if (tool == Tool::Rotate) {
      ring(GizmoPart::kSight);
    } else {
      add({gizmo_.slides ? Kind::MoveOnSurface : Kind::ScaleUniform}, {Vec3(0)});
    }
    std::ranges::stable_sort(handles_, {}, [this](const GizmoHandle& handle) {
      return std::pair(handle.part.kind, glm::dot(handle.grip(), projection_.toEye));
    });
    return std::move(handles_);
  }

 private:
  /// `openness` is the fraction of the handle's length or area that is left after foreshortening.
  void add(GizmoPart part, std::vector<Vec3> path, float openness = 1) {
    const bool held = gizmo_.dragged() && gizmo_.hot == part;
    const float opacity = held ? 1 : glm::smoothstep(0.08F, 0.26F, openness);
    if (opacity > 0.25F) handles_.push_back({part, std::move(path), opacity});
  }

  float lengthSeen(Vec3 direction) const {
    return glm::length(glm::cross(direction, projection_.toEye));
  }

  void move(int axis) {
    const Vec3 direction = gizmo_.axis(axis);
    add({Kind::MoveAxis, axis}, {direction * kHub, direction * layout_.arrow},
        lengthSeen(direction));

    const auto side = [this](int index) {
      return gizmo_.axis(index % 3) * gizmo_.sides[index % 3];
    };
    const Vec3 u = side(axis + 1);
    const Vec3 v = side(axis + 2);
    const float from = layout_.planeFrom;
    const float to = layout_.planeTo;
    add({Kind::MovePlane, axis},
        {u * from + v * from, u * to + v * from, u * to + v * to, u * from + v * to},
        std::abs(glm::dot(direction, projection_.toEye)));
  }

  void scale(int axis) {
    const Vec3 direction = gizmo_.axis(axis);
    const Vec3 end = direction * layout_.cap * gizmo_.stretch[axis];
    add({Kind::ScaleCap, axis}, {end}, lengthSeen(direction));
    // In the Transform tool the line belongs to the arrow.
    if (gizmo_.tool == Tool::Scale)
      add({Kind::ScaleLine, axis}, {Vec3(0), end}, lengthSeen(direction));
  }

  /// Adds a rotation ring: its near half, growing to a full circle as the ring faces the eye.
  void ring(int axis) {
    const GizmoPart part{Kind::RotateRing, axis};
    const Vec3 normal = projection_.ringAxis(gizmo_, axis);
    const float facing = glm::dot(normal, projection_.toEye);
    const bool held = gizmo_.dragged() && gizmo_.hot == part;
    const float whole = held ? 1 : glm::smoothstep(0.9F, 0.98F, std::abs(facing));
    const float half = glm::pi<float>() * glm::mix(0.52F, 1.0F, whole);
    const Vec3 nearest = std::abs(facing) > 0.999F
                             ? anySpoke(normal)
                             : glm::normalize(projection_.toEye - normal * facing);
    const Vec3 first = glm::angleAxis(-half, normal) * nearest * ringRadius(gizmo_.tool, axis);
    add(part, arcPath(normal, first, 2 * half));
  }

  const GizmoState& gizmo_;
  const GizmoProjection& projection_;
  Layout layout_;
  std::vector<GizmoHandle> handles_;
};

}  // namespace

Vec3 GizmoHandle::grip() const {
  if (part.kind == Kind::MovePlane) return (path[0] + path[2]) / 2.0F;
  if (part.kind == Kind::RotateRing) return path[path.size() / 2];
  return glm::mix(path.front(), path.back(), part.kind == Kind::MoveAxis ? 0.9F : 0.6F);
}

std::vector<GizmoHandle> buildHandles(const GizmoState& gizmo, const GizmoProjection& projection) {
  return Builder(gizmo, projection).build();
}

float ringRadius(Tool tool, int axis) {
  if (axis == GizmoPart::kSight) return 1.06F;
  return tool == Tool::Transform ? 0.95F : 0.9F;
}

std::vector<Vec3> arcPath(Vec3 axis, Vec3 spoke, float angle) {
  const int steps = 1 + static_cast<int>(std::abs(angle) / glm::radians(5.0F));
  std::vector<Vec3> path;
  path.reserve(steps + 1);
  for (int step = 0; step <= steps; ++step) {
    path.push_back(glm::angleAxis(angle * step / steps, axis) * spoke);
  }
  return path;
}

Vec3 anySpoke(Vec3 axis) {
  return glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9F ? kUp : kRight));
}

}  // namespace hangar
