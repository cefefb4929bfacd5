#include "editor/scene_view/gizmo/gizmo_painter.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/passes/grid_pass.hpp"

namespace hangar {
namespace {

using Kind = GizmoPart::Kind;

constexpr Vec3 kHot{1, 0.87F, 0.25F};
constexpr Vec3 kNeutral{0.9F, 0.92F, 0.95F};
constexpr Vec3 kShadow{0.04F, 0.05F, 0.06F};
constexpr float kLineWidth = 2.4F;
constexpr float kArrowheadLength = 0.21F;
constexpr float kArrowheadRadius = 0.068F;

class Painter {
 public:
  Painter(Sketch& sketch, const OverlayFrame& frame)
      : sketch_(sketch),
        frame_(frame),
        gizmo_(frame.gizmo->state),
        projection_(frame.gizmo->projection) {}

  void paint() {
    if (gizmo_.dragged()) {
      guides();
    } else if (gizmo_.tool == Tool::Rotate || gizmo_.tool == Tool::Transform) {
      ball();
    }
    for (const GizmoHandle& handle : frame_.gizmo->handles) {
      if (shows(handle.part)) paint(handle);
    }
  }

 private:
  static bool scalesOneAxis(GizmoPart part) {
    return part.kind == Kind::ScaleCap || part.kind == Kind::ScaleLine;
  }

  /// A scale cap and its line have the same effect, so they are highlighted together.
  bool isHot(GizmoPart part) const {
    if (!gizmo_.hot) return false;
    return part == *gizmo_.hot ||
           (scalesOneAxis(part) && scalesOneAxis(*gizmo_.hot) && part.axis == gizmo_.hot->axis);
  }

  /// During a drag, only the dragged tool's handles show, and of the rings only the dragged one.
  bool shows(GizmoPart part) const {
    if (!gizmo_.dragged()) return true;
    return part.kind == Kind::RotateRing ? isHot(part) : part.tool() == gizmo_.hot->tool();
  }

  static Vec3 ownColour(GizmoPart part) {
    return part.axis == GizmoPart::kSight ? kNeutral : kAxisColours.at(part.axis);
  }

  std::vector<Vec2> pixels(std::span<const Vec3> path, Vec3 shift = Vec3(0)) const {
    std::vector<Vec2> points(path.size());
    std::ranges::transform(path, points.begin(),
                           [&](Vec3 offset) { return projection_.at(offset + shift); });
    return points;
  }

  /// Strokes with a dark outline, so that the line shows against any colour.
  void stroke(std::span<const Vec2> path, float width, Vec4 colour) {
    sketch_.stroke(path, width + 1.6F, {kShadow, colour.a * 0.3F});
    sketch_.stroke(path, width, colour);
  }

  void paint(const GizmoHandle& handle) {
    const bool hot = isHot(handle.part);
    const Vec4 colour(hot ? kHot : ownColour(handle.part),
                      hot ? 1 : handle.opacity * (gizmo_.dragged() ? 0.45F : 1));
    const float width = hot ? kLineWidth + 0.8F : kLineWidth;
    const std::vector<Vec2> path = pixels(handle.path);
    switch (handle.part.kind) {
      case Kind::RotateRing:
        return stroke(path, handle.part.axis == GizmoPart::kSight ? width - 0.9F : width, colour);
      case Kind::MovePlane:
        sketch_.fill(path, colour * Vec4(1, 1, 1, hot ? 0.65F : 0.45F));
        sketch_.loop(path, 3, {kShadow, colour.a * 0.3F});
        return sketch_.loop(path, 1.5F, colour);
      case Kind::MoveAxis:
        return arrow(handle, width, colour);
      case Kind::MoveOnSurface:
        return dot(hot, colour);
      case Kind::ScaleLine:
        return stroke(path, width, colour);
      case Kind::ScaleCap:
        return cube(handle.path.front(), 0.058F, colour);
      case Kind::ScaleUniform:
        return cube(Vec3(0), 0.072F, colour);
    }
  }

  /// Paints the centre dot, unless it would cover an icon at the pivot.
  void dot(bool hot, Vec4 colour) {
    const Vec2 centre = projection_.centre;
    if (std::ranges::any_of(frame_.icons, [&](const SceneIcon& icon) {
          return glm::distance(icon.pixel, centre) < 1;
        })) {
      if (hot) sketch_.circle(glm::round(centre), SceneIcon::kRadius, 2.5F, colour);
      return;
    }
    sketch_.disc(centre, 7.5F, {kShadow, colour.a * 0.4F});
    sketch_.circle(centre, 6, 1.6F, colour);
    sketch_.disc(centre, 2, colour);
  }

  void arrow(const GizmoHandle& handle, float width, Vec4 colour) {
    const Vec3 axis = gizmo_.axis(handle.part.axis);
    const Vec3 neck = handle.path.back() - axis * kArrowheadLength;
    const std::vector<Vec2> shaft = pixels(std::array{handle.path.front(), neck});
    const Vec2 tip = projection_.at(handle.path.back());
    constexpr int kSides = 16;
    std::vector<Vec2> base(kSides);
    for (int side = 0; side < kSides; ++side) {
      const Quat turn = glm::angleAxis(glm::two_pi<float>() * side / kSides, axis);
      base[side] = projection_.at(neck + turn * anySpoke(axis) * kArrowheadRadius);
    }
    std::vector<Vec2> cone = base;
    cone.push_back(tip);

    const bool pointsAway = glm::dot(axis, projection_.toEye) < 0;
    if (!pointsAway) stroke(shaft, width, colour);
    sketch_.hull(std::move(cone), colour);
    if (!pointsAway) return;
    sketch_.fill(base, {Vec3(colour) * 0.68F, colour.a});
    stroke(shaft, width, colour);
  }

  void cube(Vec3 centre, float half, Vec4 colour) {
    const auto arm = [&](int axis) {
      return gizmo_.axis(axis % 3) * gizmo_.sides[axis % 3] * half;
    };
    std::vector<Vec2> corners(8);
    const Box box{Vec3(-half), Vec3(half)};
    for (int i = 0; i < 8; ++i) corners[i] = projection_.at(centre + gizmo_.axes * box.corner(i));
    sketch_.hull(std::move(corners), {Vec3(colour) * 0.7F, colour.a});
    constexpr std::array kShades{0.72F, 0.86F, 1.0F};
    for (int axis = 0; axis < 3; ++axis) {
      const Vec3 u = arm(axis + 1);
      const Vec3 v = arm(axis + 2);
      // The face that is turned most towards the eye is the brightest.
      const float facing = glm::dot(arm(axis), projection_.toEye) / half;
      const float shade = std::max(kShades.at(axis), facing);
      sketch_.fill(pixels(std::array{u + v, u - v, -u - v, v - u}, centre + arm(axis)),
                   {Vec3(colour) * shade, colour.a});
    }
  }

  /// The sphere that the rings lie on.
  void ball() {
    const Vec3 spoke = anySpoke(projection_.toEye) * ringRadius(gizmo_.tool, 0);
    sketch_.stroke(pixels(arcPath(projection_.toEye, spoke, glm::two_pi<float>())), 1,
                   {kNeutral, 0.22F});
  }

  void guides() {
    const GizmoPart part = *gizmo_.hot;
    const Vec2 centre = projection_.centre;
    if (gizmo_.sweep) return sector(part, *gizmo_.sweep);
    for (int axis = 0; axis < 3; ++axis) {
      const bool free = (axis == part.axis) != (part.kind == Kind::MovePlane);
      if (!free) continue;
      const Vec2 reach = Vec2(unitOr({projection_.along(gizmo_.axis(axis)), 0}, Vec3(0))) *
                         glm::length(frame_.projector.size());
      sketch_.line(centre - reach, centre + reach, 1, {kAxisColours.at(axis), 0.6F});
    }
    if (const auto start = frame_.projector.pixelOf(*gizmo_.start); start && *start != centre) {
      sketch_.line(*start, centre, 1.2F, {kNeutral, 0.7F});
      sketch_.disc(*start, 3, {kNeutral, 0.9F});
    }
  }

  void sector(GizmoPart part, const GizmoState::Sweep& sweep) {
    const Vec3 axis = projection_.ringAxis(gizmo_, part.axis);
    const Vec3 spoke = sweep.spoke * ringRadius(gizmo_.tool, part.axis);
    const Vec4 shade(ownColour(part), 0.3F);
    const float turn = glm::two_pi<float>();
    if (std::abs(sweep.angle) >= turn) {
      sketch_.fan(projection_.centre, pixels(arcPath(axis, spoke, turn)), shade);
    }
    const std::vector<Vec2> rim = pixels(arcPath(axis, spoke, std::fmod(sweep.angle, turn)));
    sketch_.fan(projection_.centre, rim, shade);
    sketch_.line(projection_.centre, rim.front(), 1.2F, {kNeutral, 0.7F});
    sketch_.line(projection_.centre, rim.back(), 1.8F, {kHot, 1});
    sketch_.disc(projection_.centre, 2.5F, {kHot, 1});
  }

  Sketch& sketch_;
  const OverlayFrame& frame_;
  const GizmoState& gizmo_;
  const GizmoProjection& projection_;
};

}  // namespace

void paintGizmo(Sketch& sketch, const OverlayFrame& frame) {
  if (frame.gizmo) Painter(sketch, frame).paint();
}

}  // namespace hangar
