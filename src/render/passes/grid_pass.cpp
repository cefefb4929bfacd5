#include "render/passes/grid_pass.hpp"

#include <algorithm>
#include <cmath>

#include "render/renderer.hpp"

namespace hangar {
namespace {

/// A plane through the origin, by the indices of its axes.
struct Plane {
  int u;
  int v;
  int normal;
};

Plane planeFor(const Viewpoint& view) {
  const Vec3 facing = glm::abs(view.forward());
  if (view.lens.orthographic() && facing.x > 0.999F) return {1, 2, 0};
  if (view.lens.orthographic() && facing.y > 0.999F) return {0, 2, 1};
  return {0, 1, 2};
}

/// The plane's position at this pixel, in the form that `grid.glsl` takes. Valid beyond the horizon
/// too.
Vec4 cornerAt(const Projector& projector, Plane plane, Vec2 pixel) {
  const Viewpoint& view = projector.viewpoint();
  const float nearClip = view.lens.nearClip;
  const float farClip = view.lens.farClip;
  const Ray ray = projector.rayThrough(pixel);
  if (view.lens.orthographic()) {
    const float distance = -ray.origin[plane.normal] / ray.direction[plane.normal];
    const Vec3 point = ray.at(distance);
    return {point[plane.u], point[plane.v], 1, 2 * distance / (farClip - nearClip) - 1};
  }
  const Vec3 step = ray.direction / glm::dot(ray.direction, view.forward());
  const float nearness = -step[plane.normal] / view.eye[plane.normal];
  const Vec3 point = view.eye * nearness + step;
  return {point[plane.u], point[plane.v], nearness,
          (farClip + nearClip - 2 * farClip * nearClip * nearness) / (farClip - nearClip)};
}

}  // namespace

void GridPass::syncFrame() {
  const Projector& projector = shot().projector;
  const Viewpoint& view = projector.viewpoint();
  const Plane plane = planeFor(view);
  const bool flat = view.lens.orthographic();
  const float height = std::abs(view.eye[plane.normal]);
  const float steepness = std::abs(view.forward()[plane.normal]);
  uniforms_.reset();
  if (flat ? steepness < 0.01F : height < 1e-3F) return;

  const Vec2 size = projector.size();
  std::array corners{cornerAt(projector, plane, {0, size.y}),
                     cornerAt(projector, plane, {2 * size.x, size.y}),
                     cornerAt(projector, plane, {0, -size.y})};
  // Depth bias towards the eye: half a pixel's worth of slope, plus a few depth buffer steps.
  const Vec2 slope = Vec2(corners[1].w - corners[0].w, corners[2].w - corners[0].w) / (2.0F * size);
  for (Vec4& corner : corners) corner.w -= glm::length(slope) / 2 + 1e-6F;

  // The finest cells fade as they shrink from 120 CSS pixels to 12; then the next size takes over.
  const float ratio = shot().view.pixelRatio;
  const Vec3 ahead = view.eye + view.forward() * height / std::max(steepness, 0.4F);
  const float level = std::log10(projector.pixelWidthAt(ahead) * ratio * 120);
  const float fading = level - std::floor(level);
  constexpr float kFine = 0.2F;
  constexpr float kCoarse = 0.32F;
  uniforms_ = {corners[0],
               corners[1],
               corners[2],
               Vec4(std::pow(10.0F, std::floor(level)), flat ? -1 : height, ratio / 2, 0),
               Vec4(kFine * (1 - fading), glm::mix(kCoarse, kFine, fading), kCoarse, 0.7F),
               Vec4(kAxisColours.at(plane.u), 1),
               Vec4(kAxisColours.at(plane.v), 1)};
}

void GridPass::draw() {
  if (!uniforms_) return;
  Renderer& renderer = shot().renderer;
  renderer.draw({.program = renderer.program("grid"),
                 .state = {.blend = gpu::Blend::Alpha, .depthWrite = false},
                 .count = 3,
                 .uniforms = *uniforms_,
                 .label = "grid"});
}

}  // namespace hangar
