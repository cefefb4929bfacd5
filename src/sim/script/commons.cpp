#include "sim/script/commons.hpp"

#include "scene/scene.hpp"

namespace hangar {

void ScriptCommons::beginTick(const Scene& scene) {
  allowance->refill();
  for (auto& [key, named] : signals)
    std::erase_if(named.receivers, [](const auto& each) { return each.expired(); });
  std::erase_if(signals, [&](const auto& each) {
    return each.second.receivers.empty() || scene.node(each.first.first) == nullptr;
  });
}

bool ScriptCommons::admit(const Node& top, const Scene& scene) {
  std::vector<std::weak_ptr<const Node>> more;
  top.forEach([&](const Node& node) { more.push_back(node.weak_from_this()); });
  const auto fit = [&] { return spawned.size() + more.size() <= limits::kSpawnedNodes; };
  // Do not prune during a move, when nodes that are about to be re-added look removed.
  if (!fit() && leaving == 0) {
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
