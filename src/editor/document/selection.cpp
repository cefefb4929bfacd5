#include "editor/document/selection.hpp"

#include <algorithm>

#include "scene/scene.hpp"

namespace hangar {
namespace {

std::vector<std::size_t> pathTo(const Node& node) {
  if (node.parent() == nullptr) return {};
  std::vector<std::size_t> path = pathTo(*node.parent());
  path.push_back(node.indexInParent());
  return path;
}

}  // namespace

void Selection::set(std::span<const NodeId> ids) {
  std::unordered_set<NodeId> members;
  std::vector<NodeId> chosen;
  for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
    if (*id != 0 && members.insert(*id).second) chosen.push_back(*id);
  }
  std::ranges::reverse(chosen);
  if (chosen == ids_) return;

  static std::uint64_t lastRevision = 0;
  ids_ = std::move(chosen);
  members_ = std::move(members);
  revision_ = ++lastRevision;
  changed.emit();
}

void Selection::add(std::span<const NodeId> ids) {
  std::vector<NodeId> more = ids_;
  more.insert(more.end(), ids.begin(), ids.end());
  set(more);
}

void Selection::toggle(NodeId id) {
  std::vector<NodeId> toggled = ids_;
  if (std::erase(toggled, id) == 0) toggled.push_back(id);
  set(toggled);
}

void Selection::prune(const Scene& scene) {
  std::vector<NodeId> remaining = ids_;
  if (std::erase_if(remaining, [&](NodeId id) { return scene.node(id) == nullptr; }) > 0) {
    set(remaining);
  }
}

bool Selection::covers(const Node& node) const {
  return contains(node.id()) || (node.parent() != nullptr && covers(*node.parent()));
}

std::vector<Node*> Selection::topmost(const Scene& scene) const {
  std::vector<std::pair<std::vector<std::size_t>, Node*>> byPath;
  for (const NodeId id : ids_) {
    Node* const node = scene.node(id);
    if (node != nullptr && !covers(*node->parent())) byPath.emplace_back(pathTo(*node), node);
  }
  std::ranges::sort(byPath);
  std::vector<Node*> nodes;
  nodes.reserve(byPath.size());
  for (const auto& [path, node] : byPath) nodes.push_back(node);
  return nodes;
}

}  // namespace hangar
