#include "sim/destroying.hpp"

#include "core/limits.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/model.hpp"

namespace hangar {

void explode(Scene& scene, const Model& model) {
  // Explosions are not nodes, so the limit on spawned nodes does not cover them.
  constexpr std::size_t kMostEffects = 2 * limits::kSpawnedNodes;
  if (scene.effects().count() < kMostEffects)
    scene.effects().explode(*model.item(), scene.library());
}

void destroy(Scene& scene, Node& node) {
  const NodePtr held = node.shared_from_this();
  if (const auto* model = node.as<Model>()) explode(scene, *model);
  for (Camera* camera : scene.tree().listed<Camera>()) {
    if (camera == &node || !camera->isWithin(node)) continue;
    const Viewpoint place = camera->viewpoint();
    scene.root().add(camera->shared_from_this());
    std::ignore = camera->moveTo(place.eye, place.rotation);
  }
  node.detach();
}

}  // namespace hangar
