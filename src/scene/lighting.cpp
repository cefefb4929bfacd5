#include "scene/lighting.hpp"

#include "scene/nodes/environment.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

Lighting surroundingsOf(Scene& scene) {
  for (const Sky* sky : scene.tree().listed<Sky>()) {
    if (std::optional<Lighting> lighting = sky->lighting()) return *std::move(lighting);
  }
  const std::vector<Environment*> environments = scene.tree().listed<Environment>();
  return {environments.empty() ? Atmosphere{} : environments.front()->atmosphere()};
}

}  // namespace

Lighting Lighting::of(Scene& scene) {
  Lighting lighting = surroundingsOf(scene);
  bool hasSun = lighting.atmosphere.dome.has_value();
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
