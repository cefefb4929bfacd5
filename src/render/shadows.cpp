#include "render/shadows.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtx/quaternion.hpp>

#include "render/mesh_drawing.hpp"
#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "render/terrain_list.hpp"

namespace hangar {
namespace {

constexpr int kQuarter = kShadowMapSide / 2;
/// How far from the camera each cascade ends, in metres.
constexpr std::array<float, Lights::kCascades> kCascadeEnds{14, 70, 420};
/// Each cascade's corner in the shadow map. Must match `light.glsl`.
constexpr std::array kCascadeCorners{Size(0, 0), Size(kQuarter, 0), Size(0, kQuarter)};

Quat aimedAlong(Vec3 direction) { return glm::rotation(kForward, direction); }

/// An orthographic view has no near and far regions, so its cascades are concentric about the
/// middle of what it sees.
std::array<Sphere, Lights::kCascades> orthoCascadesOf(const Shot& shot) {
  const Viewpoint& view = shot.view.viewpoint;
  const Ray axis{view.eye, view.forward()};
  float depths = 0;
  int count = 0;
  for (const Sphere& bound : shot.frame.scenery.bounds) {
    if (!(bound.radius > 0) || !shot.wholeFrustum.touches(bound)) continue;
    depths += shot.projector.depthOf(bound.centre);
    ++count;
  }
  const Vec3 middle = axis.at(count > 0 ? depths / count : axis.hitPlane(Vec3(0), kUp).value_or(0));
  const Vec2 size = shot.projector.size();
  // Round up to a power of two, so that zooming seldom changes the radius.
  const float radius =
      std::exp2(std::ceil(std::log2(view.lens.orthoHeight * glm::length(size) / size.y / 2)));
  return {Sphere{middle, radius}, Sphere{middle, 4 * radius}, Sphere{middle, 16 * radius}};
}

/// Draws the shadow casters, as seen from `from`, into `tile` of the shadow map.
void drawTile(const Shot& lit, const Viewpoint& from, PixelRect tile) {
  const View view{.viewpoint = from,
                  .size = tile.size,
                  .layers = lit.view.layers,
                  .filter = lit.view.filter,
                  .crop = PixelRect{-tile.origin, Size(kShadowMapSide)}};
  Shot shot(lit, view);
  TerrainList terrain;
  terrain.build(shot);
  const DrawList& models = shot.drawList();
  shot.sendViewBlock();
  drawCasters(shot.renderer, models, tile);
  terrain.drawIds(shot, "shadow", tile);
}

void castSunShadows(Shot& shot, Vec3 direction) {
  const std::array spheres =
      shot.view.viewpoint.lens.orthographic() ? orthoCascadesOf(shot) : cascadesOf(shot.projector);
  const Coarseness& coarseness = shot.canvas.coarseness;
  const int side = static_cast<int>(kQuarter * coarseness.scale);
  // The shader falls back on the last cascade, so when fewer are drawn, the first slots stay
  // unused.
  const std::size_t unused = spheres.size() - coarseness.cascades;
  Lights::Block& block = shot.lights.block;
  block.cascades.fill({1e30F, 0, 1, 0});
  for (std::size_t index = unused; index < spheres.size(); ++index) {
    const Viewpoint from = sunsViewOf(spheres.at(index - unused), direction, side, spheres.back());
    drawTile(shot, from, {kCascadeCorners.at(index), Size(side)});
    const float width = from.lens.orthoHeight;
    block.cascades.at(index) = {glm::dot(from.eye, from.right()), -glm::dot(from.eye, from.up()),
                                1 / width, width / static_cast<float>(side)};
    // This matrix is the same for every cascade.
    const Vec4 depth = Vec4(direction, -glm::dot(from.eye, direction)) / from.lens.farClip;
    block.worldToSun =
        glm::transpose(Mat4(Vec4(from.right(), 0), Vec4(-from.up(), 0), depth, Vec4(0, 0, 0, 1)));
  }
  block.counts.w = static_cast<float>(side) / kShadowMapSide;
}

void castSpotShadows(Shot& shot) {
  constexpr int kSide = kQuarter / 2;
  int cell = 0;
  for (std::size_t index = 0; index < shot.lights.spots.size() && cell < 4; ++index) {
    const LightSource& light = shot.lights.spots[index];
    if (!light.shadows) continue;
    // A little wider than the cone, so that filtering stays inside the tile.
    const Lens lens{.fovDegrees = glm::degrees(2 * std::atan(std::tan(light.cone.y) * 1.02F)),
                    .nearClip = std::min(0.1F, light.range / 100),
                    .farClip = light.range};
    const Viewpoint from{light.position, aimedAlong(light.direction), lens};
    const PixelRect tile{Size(kQuarter) + Size(cell % 2, cell / 2) * kSide, Size(kSide)};
    ++cell;
    drawTile(shot, from, tile);
    const Projector projector(from, tile.size);
    Lights::Spot& spot = shot.lights.block.spots.at(index);
    spot.worldToTile = projector.worldToClip();
    spot.tile = {Vec3(Vec2(tile.origin), kSide) / static_cast<float>(kShadowMapSide),
                 projector.pixelWidthAt(from.eye + light.direction)};
  }
}

}  // namespace

std::array<Sphere, Lights::kCascades> cascadesOf(const Projector& camera) {
  const Viewpoint& view = camera.viewpoint();
  const float halfHeight = std::tan(glm::radians(view.lens.fovDegrees) / 2);
  // To a frustum corner.
  const float slope = halfHeight * glm::length(camera.size()) / camera.size().y;
  std::array<Sphere, Lights::kCascades> spheres;
  float start = 0;
  for (std::size_t index = 0; index < spheres.size(); ++index) {
    // The smallest sphere around this cascade's slice of the view frustum.
    const float end = kCascadeEnds.at(index);
    const float depth = std::min(end, (start + end) * (1 + slope * slope) / 2);
    spheres.at(index) = {view.eye + view.forward() * depth, std::hypot(end - depth, end * slope)};
    start = end;
  }
  return spheres;
}

Viewpoint sunsViewOf(const Sphere& sphere, Vec3 direction, int side, const Sphere& depths) {
  const Quat rotation = aimedAlong(direction);
  const float texel = 2 * sphere.radius / static_cast<float>(side);
  Vec3 eye = glm::round(glm::conjugate(rotation) * sphere.centre / texel) * texel;
  // Pull the eye back, so that casters far towards the sun still throw shadows into the picture.
  eye.y = glm::dot(depths.centre, direction) - 3 * depths.radius;
  return {rotation * eye,
          rotation,
          {.orthoHeight = 2 * sphere.radius, .nearClip = 0, .farClip = 5 * depths.radius}};
}

Handle<gpu::Target> castShadows(Shot& shot) {
  const Lights& lights = shot.lights;
  if (!lights.sun && std::ranges::none_of(lights.spots, &LightSource::shadows)) return {};
  Renderer& renderer = shot.renderer;
  const Handle<gpu::Target> map = renderer.shadowMap();
  renderer.inPass("Shadows", [&] {
    // These statistics are for the camera's view, so restore them after the shadow pass.
    const std::pair objects(renderer.stats.objectsTested, renderer.stats.objectsCulled);
    renderer.device().beginPass(map, Vec4(0));
    if (lights.sun) castSunShadows(shot, lights.sun->direction);
    castSpotShadows(shot);
    renderer.device().endPass();
    std::tie(renderer.stats.objectsTested, renderer.stats.objectsCulled) = objects;
  });
  return map;
}

}  // namespace hangar
