#include "render/lights.hpp"

#include <algorithm>

namespace hangar {
namespace {

Lights::Plain plainOf(const LightSource& light) {
  return {.colour = {light.colour, light.highlights ? 1 : 0},
          .place = {light.range > 0 ? light.position : -light.direction, light.range},
          .falloff = {light.falloff, light.only}};
}

Lights::Spot spotOf(const LightSource& light) {
  const Vec2 cosines = glm::cos(light.cone);
  return {.light = plainOf(light),
          .aim = {light.direction, 0},
          .edge = {cosines.y, 1 / std::max(cosines.x - cosines.y, 1e-6F), 0, 0},
          .tile = Vec4(0),
          .worldToTile = Mat4(1)};
}

}  // namespace

Lights Lights::choose(std::vector<LightSource> all, const Frustum& frustum, Vec3 eye,
                      bool withShadows) {
  std::erase_if(all, [&](const LightSource& light) {
    return light.range > 0 && !frustum.touches({light.position, light.range});
  });
  std::ranges::stable_sort(all, {}, [&](const LightSource& light) {
    return light.range > 0 ? glm::distance(light.position, eye) / light.range : -1;
  });

  Lights lights;
  std::size_t plain = 0;
  for (LightSource& light : all) {
    light.shadows = light.shadows && withShadows;
    if (light.isSpot()) {
      if (lights.spots.size() == kMostSpots) continue;
      lights.block.spots.at(lights.spots.size()) = spotOf(light);
      lights.spots.push_back(light);
    } else if (plain + (lights.sun ? 1 : 0) == kMostPlain) {
      continue;
    } else if (light.shadows && !lights.sun) {
      lights.sun = light;
    } else {
      lights.block.plain.at(plain++) = plainOf(light);
    }
  }
  if (lights.sun) lights.block.plain.at(plain) = plainOf(*lights.sun);
  lights.block.counts = {plain, lights.sun ? 1 : 0, lights.spots.size(), 0};
  return lights;
}

}  // namespace hangar
