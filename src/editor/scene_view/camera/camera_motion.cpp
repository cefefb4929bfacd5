#include "editor/scene_view/camera/camera_motion.hpp"

#include <algorithm>
#include <cmath>

namespace hangar {
namespace {

constexpr float kNearestFocus = 0.05F;
constexpr float kFarthestFocus = 100'000;

/// The height of a perspective view at a distance of 1.
float spreadOf(const Lens& lens) { return 2 * std::tan(glm::radians(lens.fovDegrees) / 2); }

EditorCamera focusedOn(EditorCamera camera, Vec3 focus) {
  camera.viewpoint.eye = focus - camera.viewpoint.forward() * camera.focusDistance;
  return camera;
}

}  // namespace

EditorCamera turned(EditorCamera camera, Vec2 angles) {
  Viewpoint& view = camera.viewpoint;
  const Vec3 level = glm::cross(view.forward(), kUp);
  const Vec3 hinge = glm::length(level) > 0.01F ? glm::normalize(level) : view.right();
  const float pitch =
      std::atan2(view.forward().z, glm::dot(view.forward(), glm::cross(kUp, hinge)));
  const float wanted = std::clamp(pitch - angles.y, -glm::half_pi<float>(), glm::half_pi<float>());
  view.rotation = glm::normalize(glm::angleAxis(-angles.x, kUp) *
                                 glm::angleAxis(wanted - pitch, hinge) * view.rotation);
  return camera;
}

EditorCamera orbited(EditorCamera camera, Vec2 angles) {
  return focusedOn(turned(camera, angles), camera.focus());
}

EditorCamera zoomed(EditorCamera camera, Vec3 anchor, float factor) {
  Viewpoint& view = camera.viewpoint;
  const float reach = view.lens.orthographic() ? view.lens.orthoHeight : camera.focusDistance;
  factor = std::clamp(factor, std::min(kNearestFocus / reach, 1.0F),
                      std::max(kFarthestFocus / reach, 1.0F));
  const Vec3 focus = anchor + (camera.focus() - anchor) * factor;
  view.lens.orthoHeight *= factor;
  // An orthographic camera never moves closer, or its near plane would clip what it passes.
  camera.focusDistance =
      view.lens.orthographic()
          ? std::max(camera.focusDistance, view.lens.orthoHeight / spreadOf(view.lens))
          : camera.focusDistance * factor;
  return focusedOn(camera, focus);
}

EditorCamera framing(EditorCamera camera, const Sphere& sphere, Vec2 size) {
  constexpr float kMargin = 1.25F;
  Lens& lens = camera.viewpoint.lens;
  const float narrowSpread = spreadOf(lens) * std::min(size.x / size.y, 1.0F);
  const float distance = sphere.radius * kMargin / std::sin(std::atan(narrowSpread / 2));
  camera.focusDistance = std::clamp(distance, kNearestFocus, kFarthestFocus);
  if (lens.orthographic()) lens.orthoHeight = camera.focusDistance * spreadOf(lens);
  return focusedOn(camera, sphere.centre);
}

EditorCamera aligned(EditorCamera camera, Vec3 forward) {
  const Vec3 focus = camera.focus();
  camera.viewpoint.rotation = facing(forward);
  return focusedOn(camera, focus);
}

EditorCamera withProjection(EditorCamera camera, bool orthographic) {
  Lens& lens = camera.viewpoint.lens;
  const Vec3 focus = camera.focus();
  if (lens.orthographic()) camera.focusDistance = lens.orthoHeight / spreadOf(lens);
  lens.orthoHeight = orthographic ? camera.focusDistance * spreadOf(lens) : 0;
  return focusedOn(camera, focus);
}

EditorCamera withFittingPlanes(EditorCamera camera) {
  Lens& lens = camera.viewpoint.lens;
  lens.farClip = std::max(8000.0F, camera.focusDistance * 8);
  lens.nearClip = lens.orthographic() ? 0.01F : std::clamp(camera.focusDistance / 150, 0.01F, 4.0F);
  return camera;
}

EditorCamera between(const EditorCamera& from, const EditorCamera& to, float share) {
  EditorCamera camera = to;
  camera.viewpoint.rotation = glm::slerp(from.viewpoint.rotation, to.viewpoint.rotation, share);
  camera.viewpoint.lens.orthoHeight =
      glm::mix(from.viewpoint.lens.orthoHeight, to.viewpoint.lens.orthoHeight, share);
  camera.focusDistance = glm::mix(from.focusDistance, to.focusDistance, share);
  return focusedOn(camera, glm::mix(from.focus(), to.focus(), share));
}

}  // namespace hangar
