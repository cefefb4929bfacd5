#pragma once

#include <array>

#include "gpu/device.hpp"
#include "render/lights.hpp"
#include "scene/viewpoint.hpp"

// One depth map holds all shadows of a picture. Three of its quarters are the sun's cascades, and
// the fourth has the four nearest spot lights.
namespace hangar {

class Shot;

constexpr int kShadowMapSide = 2048;

/// Spheres around ever farther parts of what a perspective camera sees. Their radii do not change
/// as the camera moves or turns.
std::array<Sphere, Lights::kCascades> cascadesOf(const Projector& camera);

/// What a sun that shines along `direction` sees of `sphere`, on `side` texels. It moves only by
/// whole texels, so the edges of shadows do not crawl. `depths` bounds it along the light.
Viewpoint sunsViewOf(const Sphere& sphere, Vec3 direction, int side, const Sphere& depths);

/// Draws the shadow map of the shot's lights, and records each light's tiles. Empty if no shadows.
Handle<gpu::Target> castShadows(Shot& shot);

}  // namespace hangar
