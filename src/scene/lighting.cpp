#include "scene/lighting.hpp"

#include "scene/nodes/environment.hpp"
#include "scene/nodes/light.hpp"
#include "scene/scene.hpp"

namespace hangar {

Lighting Lighting::of(Scene& scene) {
  Lighting lighting;
  const std::vector<Environment*> environments = scene.tree().listed<Environment>();
  if (!environments.empty()) lighting.atmosphere = environments.front()->atmosphere();

  bool hasSun = false;
  for (const Light* light : scene.tree().listed<Light>()) {
    hasSun = hasSun || light->kind() == Light::Kind::Directional;
    if (light->shown()) lighting.lights.push_back(light->source());
  }
  if (!hasSun) {
    const Vec3 sun = glm::normalize(Vec3(-0.35F, -0.5F, -0.8F));
    lighting.lights.push_back({.direction = sun});
    lighting.lights.push_back({.colour = Vec3(0.4F), .direction = -sun, .highlights = false});
  }
  return lighting;
}

}  // namespace hangar
