#include "editor/document/acting.hpp"

#include <ranges>

#include "editor/feature.hpp"

namespace hangar {

std::string nameOrCount(const std::vector<Node*>& nodes) {
  return nodes.size() == 1 ? nodes[0]->name() : counted(nodes.size(), "node");
}

std::string stepName(std::string_view verb, const Scene& scene, std::span<const NodeId> ids) {
  const Node* only = ids.size() == 1 ? scene.node(ids[0]) : nullptr;
  return text("{} {}", verb, only != nullptr ? only->name() : counted(ids.size(), "node"));
}

Result<std::vector<Node*>> allowedOf(Document& document, std::vector<Node*> nodes,
                                     const std::function<Result<>(const Node&)>& rule) {
  Result<> firstRefusal;
  const std::size_t held = std::erase_if(nodes, [&](const Node* node) {
    const Result<> allowed = rule(*node);
    if (firstRefusal) firstRefusal = allowed;
    return !allowed;
  });
  if (held == 0) return nodes;
  if (nodes.empty()) return std::unexpected(firstRefusal.error());
  document.noted.emit(
      tr("{} left alone: {}", counted(held, "node is", "nodes are"), firstRefusal.error().cause));
  return nodes;
}

Result<std::vector<Node*>> nodesToTake(Document& document) {
  document.history().cancel();
  return allowedOf(document, document.selection.topmost(document.scene()),
                   [&](const Node& node) { return document.feature->mayTake(node); });
}

Result<> deleteNodes(Document& document, const std::vector<Node*>& nodes) {
  Transaction edit = document.history().begin(tr("Delete {}", nameOrCount(nodes)));
  for (const Node* node : std::views::reverse(nodes)) HANGAR_TRY(edit.remove(node->id()));
  edit.commit();
  return {};
}

}  // namespace hangar
