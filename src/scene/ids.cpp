#include "scene/ids.hpp"

#include <unordered_map>

#include "node/node_type.hpp"

namespace hangar {

bool holdsNodes(const Property& property) {
  return std::holds_alternative<NodeRef>(property.initial) ||
         std::holds_alternative<NodeRef>(property.item);
}

void changeIds(Value& value, const std::function<void(NodeId&)>& change) {
  if (auto* node = std::get_if<NodeRef>(&value)) return change(node->id);
  std::vector<Value>& items = std::get<ValueList>(value).items;
  for (Value& item : items) changeIds(item, change);
  std::erase(items, Value(NodeRef{}));
}

std::vector<NodeId> idsNamedBy(const Node& node) {
  std::vector<NodeId> ids;
  for (const Property& property : node.type().properties) {
    if (!holdsNodes(property)) continue;
    Value value = node.get(property);
    changeIds(value, [&](NodeId& id) { ids.push_back(id); });
  }
  std::erase(ids, 0);
  return ids;
}

void remapIds(std::span<const NodePtr> nodes, const Remapping& remapping) {
  std::unordered_map<NodeId, NodeId> renamed{{0, 0}};
  std::vector<Node*> all;
  for (const NodePtr& top : nodes) top->forEach([&](Node& node) { all.push_back(&node); });
  for (Node* node : all) {
    const NodeId id = remapping.idFor(*node);
    renamed.try_emplace(node->id(), id);
    node->setId(id);
  }

  const std::function<void(NodeId&)> follow = [&](NodeId& id) {
    if (const auto found = renamed.find(id); found != renamed.end()) {
      id = found->second;
    } else if (remapping.elsewhere) {
      id = remapping.elsewhere(id);
    }
  };
  for (Node* node : all) {
    for (const Property& property : node->type().properties) {
      if (!holdsNodes(property)) continue;
      Value value = node->get(property);
      changeIds(value, follow);
      std::ignore = node->set(property, value);  // Cannot fail: every id is valid.
    }
  }
  if (remapping.config == nullptr) return;
  for (TargetConfig& target : remapping.config->targets) follow(target.camera);
  for (ViewportConfig& viewport : remapping.config->viewports) follow(viewport.camera);
  for (PipelineConfig& pipeline : remapping.config->pipelines) {
    follow(pipeline.subtree);
    follow(pipeline.passes);
  }
}

void giveNewIds(std::span<const NodePtr> copies, Scene& scene) {
  remapIds(copies, {.idFor = [&scene](const Node&) { return scene.takeId(); }});
}

}  // namespace hangar
