#include "editor/prefabs/pairing.hpp"

#include <algorithm>

#include "node/node_type.hpp"
#include "scene/ids.hpp"

namespace hangar {

Blueprints::Blueprints(std::vector<NodePtr> tops) : tops_(std::move(tops)) {
  for (const NodePtr& top : tops_) {
    top->forEach([this](const Node& node) {
      if (keyOf(node) == 0 || !byKey_.emplace(keyOf(node), &node).second) return;
      all_.push_back(&node);
      keysById_[node.id()] = keyOf(node);
    });
  }
}

int Blueprints::keyOf(const Node& node) {
  const auto* keyed = node.as<SceneNode>();
  return keyed != nullptr && !keyed->keys().empty() ? keyed->keys().front() : 0;
}

int Blueprints::keyAbove(const Node& node) {
  return node.parent() != nullptr ? keyOf(*node.parent()) : 0;
}

const Node* Blueprints::withKey(int key) const {
  const auto found = byKey_.find(key);
  return found != byKey_.end() ? found->second : nullptr;
}

int Blueprints::keyOfId(NodeId id) const {
  const auto found = keysById_.find(id);
  return found != keysById_.end() ? found->second : 0;
}

Pairing::Pairing(const Prefab& instance, std::initializer_list<const Blueprints*> versions) {
  nodes_[0] = const_cast<Prefab*>(&instance);
  pairBelow(instance, versions);
}

void Pairing::pairBelow(const Node& parent, std::initializer_list<const Blueprints*> versions) {
  for (const NodePtr& child : parent.children()) {
    const auto* keyed = child->as<SceneNode>();
    if (keyed == nullptr) continue;
    const auto key = std::ranges::find_if(keyed->keys(), [&](int each) {
      return !nodes_.contains(each) &&
             std::ranges::any_of(versions, [&](const Blueprints* version) {
               const Node* blueprint = version->withKey(each);
               return blueprint != nullptr && &blueprint->type() == &child->type();
             });
    });
    if (key != keyed->keys().end()) pair(*key, *child);
    // Do not descend into a nested instance that the user added: its nodes belong to it.
    if (key != keyed->keys().end() || child->as<Prefab>() == nullptr) pairBelow(*child, versions);
  }
}

Node* Pairing::nodeFor(int key) const {
  const auto found = nodes_.find(key);
  return found != nodes_.end() ? found->second : nullptr;
}

int Pairing::keyOf(const Node& node) const {
  const auto found = keys_.find(&node);
  return found != keys_.end() ? found->second : 0;
}

void Pairing::pair(int key, Node& node) {
  nodes_[key] = &node;
  keys_[&node] = key;
}

Value Pairing::localised(const Blueprints& version, const Node& blueprint,
                         const Property& property) const {
  Value value = blueprint.get(property);
  if (!holdsNodes(property)) return value;
  changeIds(value, [&](NodeId& id) {
    const int key = version.keyOfId(id);
    id = key != 0 && nodeFor(key) != nullptr ? nodeFor(key)->id() : 0;
  });
  return value;
}

}  // namespace hangar
