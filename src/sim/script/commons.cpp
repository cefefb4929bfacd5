#include "sim/script/commons.hpp"

#include "scene/scene.hpp"

namespace hangar {

void ScriptCommons::beginTick(const Scene& scene) {
  allowance->instructions = limits::kSceneInstructions;
  allowance->patience.refill();
  std::erase_if(signals, [&](const auto& each) { return scene.node(each.first.first) == nullptr; });
}

bool ScriptCommons::admit(const Node& top, const Scene& scene) {
  std::vector<std::weak_ptr<const Node>> more;
  top.forEach([&](const Node& node) { more.push_back(node.weak_from_this()); });
  const auto fit = [&] { return spawned.size() + more.size() <= limits::kSpawnedNodes; };
  if (!fit()) {
    std::erase_if(spawned, [&](const std::weak_ptr<const Node>& each) {
      const auto node = each.lock();
      return !node || scene.node(node->id()) != node.get();
    });
  }
  if (!fit()) return false;
  spawned.insert(spawned.end(), more.begin(), more.end());
  return true;
}

}  // namespace hangar
