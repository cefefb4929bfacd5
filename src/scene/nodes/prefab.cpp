#include "scene/nodes/prefab.hpp"

#include "node/node_type.hpp"
#include "scene/scene.hpp"

namespace hangar {

const NodeType& Prefab::nodeType() {
  static const NodeType kType = NodeType::of<Prefab>({
      .name = "Prefab",
      .icon = "boxes",
      .base = &Spatial::nodeType(),
      .properties = {field<&Prefab::asset_>("asset", {.label = "Prefab",
                                                      .help = "The prefab that it follows.",
                                                      .refersTo = "prefab"}),
                     field<&Prefab::master_>("master", {.hidden = true})},
  });
  return kType;
}

const Prefab* Prefab::around(const Node& node) {
  const Prefab* outermost = nullptr;
  for (const Node* each = &node; each != nullptr; each = each->parent()) {
    if (const auto* instance = each->as<Prefab>(); instance != nullptr && !instance->master_)
      outermost = instance;
  }
  return outermost;
}

const Prefab* Prefab::masterOf(Scene& scene) {
  // This runs in every frame and every edit, so it must not walk all the nodes.
  for (const Prefab* instance : scene.tree().listed<Prefab>()) {
    if (instance->master_ && instance->parent() == &scene.root()) return instance;
  }
  return nullptr;
}

}  // namespace hangar
