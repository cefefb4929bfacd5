#include "scene/frame.hpp"

#include <algorithm>

#include "assets/library.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/text.hpp"
#include "scene/scene.hpp"

namespace hangar {

SceneFrame SceneFrame::of(Scene& scene, const Node* subtree, std::optional<double> timeMs) {
  SceneFrame frame = of(subtree);
  frame.scenery = Scenery::of(scene);
  frame.effects = timeMs ? scene.effects().after(*timeMs / 1000) : scene.effects().all();
  frame.lighting = Lighting::of(scene);
  frame.timeMs = timeMs.value_or(scene.clock().timeMs);
  frame.assetsHeldStill = scene.library().holdStill();
  if (subtree == &scene.root()) return frame;

  std::vector<NodeId>& ids = frame.only.emplace();
  if (subtree != nullptr) subtree->forEach([&](const Node& node) { ids.push_back(node.id()); });
  std::ranges::sort(ids);
  return frame;
}

SceneFrame SceneFrame::of(const Node* subtree) {
  SceneFrame frame;
  if (subtree == nullptr) return frame;
  for (const Text* text : subtree->tree()->listed<Text>()) {
    if (text->published().typeface && text->isWithin(*subtree)) {
      frame.texts.push_back(text->published());
    }
  }
  return frame;
}

}  // namespace hangar
