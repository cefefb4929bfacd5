#include "editor/scene_view/overlay/behaviour_painter.hpp"

#include "sim/behaviours/path.hpp"
#include "sim/physics/body.hpp"

namespace hangar {
namespace {

constexpr Vec3 kSolidColour{0.5F, 1, 0.55F};
constexpr Vec3 kTriggerColour{1, 0.55F, 0.95F};
/// Beyond this many vertices in one frame, colliders are drawn as boxes.
constexpr std::size_t kMostCorners = 18'000;

/// Also paints a sphere, as a capsule of zero length.
void paintCapsule(Wires& wires, const Collider& collider, const Mat4& toWorld, Vec4 colour) {
  const int axis = collider.axis();
  const float radius = collider.radius();
  const Vec3 centre = transformPoint(toWorld, collider.centre);
  const Vec3 along = toWorld[axis];
  const Vec3 reach = along * (collider.half[axis] - radius);
  for (const float end : {-1.0F, 1.0F}) {
    wires.circle(centre + reach * end, along, radius, colour);
    for (const int other : {1, 2}) {
      const Vec3 side = Vec3(toWorld[(axis + other) % 3]) * end;
      wires.arc(centre + reach * end, glm::cross(side, along * end), side * radius,
                glm::pi<float>(), colour);
      wires.line(centre + side * radius - reach, centre + side * radius + reach, colour);
    }
  }
}

void paintCollider(Wires& wires, const Body& body, Vec4 colour, std::size_t& cornersLeft) {
  const Collider& collider = *body.collider();
  const Transform place = placeOf(*body.owner());
  const Mat4 toWorld = Transform{place.position, place.rotation}.matrix();
  const std::vector<Vec3>& corners = collider.corners;
  if (collider.kind == Collider::Kind::Sphere || collider.kind == Collider::Kind::Capsule) {
    paintCapsule(wires, collider, toWorld, colour);
  } else if (corners.empty() || corners.size() > cornersLeft) {
    wires.box({collider.centre - collider.half, collider.centre + collider.half}, toWorld, colour);
  } else {
    cornersLeft -= corners.size();
    for (std::size_t index = 0; index < corners.size(); ++index) {
      const std::size_t next = index % 3 == 2 ? index - 2 : index + 1;
      wires.line(transformPoint(toWorld, corners[index]), transformPoint(toWorld, corners[next]),
                 {Vec3(colour), colour.a * 0.4F});
    }
  }
}

}  // namespace

void paintBehaviours(Wires& wires, const ViewState& view) {
  const Editor& editor = view.editor();
  const Selection& selection = editor.selection();
  std::size_t cornersLeft = kMostCorners;
  for (const Body* body : editor.scene().tree().listed<Body>()) {
    const bool trigger = body->matter().trigger;
    const bool selected = selection.covers(*body);
    if (!body->active() || !(selected || trigger || view.showsAllColliders)) continue;
    paintCollider(wires, *body, {trigger ? kTriggerColour : kSolidColour, selected ? 1 : 0.6F},
                  cornersLeft);
  }
  for (const Path* path : editor.scene().tree().listed<Path>()) {
    if (path->owner() == nullptr || !path->owner()->shown()) continue;
    const std::vector<Vec3> course = path->course();
    const Vec4 colour(Waypoint::kColour, selection.covers(*path) ? 1 : 0.6F);
    for (std::size_t i = 1; i < course.size(); ++i) wires.line(course[i - 1], course[i], colour);
  }
}

}  // namespace hangar
