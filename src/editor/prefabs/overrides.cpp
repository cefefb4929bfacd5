#include "editor/prefabs/overrides.hpp"

#include <algorithm>
#include <ranges>

#include "editor/document/reparenting.hpp"
#include "node/node_type.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

using Kind = Override::Kind;

std::size_t placeOf(const Blueprints& prefab, const Node& blueprint) {
  if (blueprint.parent() != nullptr) return blueprint.indexInParent();
  const auto before = prefab.all().first(
      static_cast<std::size_t>(std::ranges::find(prefab.all(), &blueprint) - prefab.all().begin()));
  return static_cast<std::size_t>(std::ranges::count(before, nullptr, &Node::parent));
}

/// Puts `node` under the instance's counterpart of the blueprint's parent. Does nothing if the
/// instance has no such node.
Result<> putInPlace(Transaction& edit, const Pairing& pairing, const Blueprints& prefab,
                    const Node& blueprint, Node& node) {
  const Node* parent = pairing.nodeFor(Blueprints::keyAbove(blueprint));
  if (parent == nullptr || parent->isWithin(node)) return {};
  const std::size_t others = parent->childCount() - (node.parent() == parent ? 1 : 0);
  return edit.place(node.shared_from_this(), parent->id(),
                    std::min(placeOf(prefab, blueprint), others));
}

/// Creates the prefab's nodes that the instance lacks and that `wanted` accepts.
Result<> addMissing(Transaction& edit, Pairing& pairing, const Blueprints& prefab,
                    const std::function<bool(const Node&)>& wanted) {
  std::vector<std::pair<const Node*, NodePtr>> made;
  for (const Node* blueprint : prefab.all()) {
    const int key = Blueprints::keyOf(*blueprint);
    const bool hasParent = pairing.nodeFor(Blueprints::keyAbove(*blueprint)) != nullptr;
    if (pairing.nodeFor(key) != nullptr || !hasParent || !wanted(*blueprint)) continue;
    const NodePtr node = made.emplace_back(blueprint, cloneAlone(*blueprint)).second;
    node->setId(edit.scene().takeId());
    pairing.pair(key, *node);
  }
  for (const auto& [blueprint, node] : made) {
    for (const Property& property : node->type().properties) {
      if (holdsNodes(property))
        HANGAR_TRY(node->set(property, pairing.localised(prefab, *blueprint, property)));
    }
    HANGAR_TRY(putInPlace(edit, pairing, prefab, *blueprint, *node));
  }
  return {};
}

/// Removes `node`, but keeps the children that the user added to it in the instance.
Result<> removeKeepingAdded(Transaction& edit, const Pairing& pairing, Node& node) {
  for (const NodePtr& child : std::vector(node.children().begin(), node.children().end())) {
    if (pairing.keyOf(*child) == 0 && child->as<Spatial>() != nullptr)
      HANGAR_TRY(reparent(edit, *child, *node.parent()));
  }
  return edit.remove(node.id());
}

/// Whether the instance fills an empty reference with a node outside it, such as a unit's clan. A
/// prefab cannot hold such a link, so it is no override, and reverting keeps it.
bool linksToScene(const Prefab& instance, const Value& own, const Value& given) {
  if (given != Value(NodeRef{})) return false;
  const Node* target = instance.scene()->node(std::get<NodeRef>(own).id);
  return target != nullptr && !target->isWithin(instance);
}

void addAdded(const Pairing& pairing, const Node& parent, std::vector<Override>& all) {
  for (const NodePtr& child : parent.children()) {
    if (pairing.keyOf(*child) != 0) {
      addAdded(pairing, *child, all);
    } else {
      all.push_back({Kind::Added, child->name(), child->id()});
    }
  }
}

}  // namespace

std::vector<Override> overridesOf(const Prefab& instance, const Blueprints& prefab) {
  const Pairing pairing(instance, {&prefab});
  std::vector<Override> all;
  for (const Node* blueprint : prefab.all()) {
    const int key = Blueprints::keyOf(*blueprint);
    const Node* node = pairing.nodeFor(key);
    const Node* parent = pairing.nodeFor(Blueprints::keyAbove(*blueprint));
    if (node == nullptr) {
      if (parent != nullptr) all.push_back({Kind::Removed, blueprint->name(), 0, key});
      continue;
    }
    if (node->parent() != parent) all.push_back({Kind::Moved, node->name(), node->id(), key});
    for (const Property& property : node->type().properties) {
      const Value own = node->get(property);
      const Value given = pairing.localised(prefab, *blueprint, property);
      if (!property.hints.hidden && own != given && !linksToScene(instance, own, given))
        all.push_back({Kind::Changed, node->name(), node->id(), key, &property});
    }
  }
  addAdded(pairing, instance, all);
  return all;
}

Result<> revertOverrides(Transaction& edit, const Prefab& instance, const Blueprints& prefab,
                         std::span<const Override> chosen) {
  Pairing pairing(instance, {&prefab});
  HANGAR_TRY(addMissing(edit, pairing, prefab, [&](const Node& blueprint) {
    return std::ranges::any_of(chosen, [&](const Override& each) {
      return each.kind == Kind::Removed && blueprint.isWithin(*prefab.withKey(each.key));
    });
  }));
  for (const Override& each : chosen) {
    if (each.kind != Kind::Changed && each.kind != Kind::Moved) continue;
    const Node& blueprint = *prefab.withKey(each.key);
    HANGAR_TRY(each.kind == Kind::Moved
                   ? putInPlace(edit, pairing, prefab, blueprint, *pairing.nodeFor(each.key))
                   : edit.set(each.node, each.property->name,
                              pairing.localised(prefab, blueprint, *each.property)));
  }
  // Remove added nodes last, since a prefab node may have been moved below one of them.
  for (const Override& each : chosen) {
    if (each.kind == Kind::Added) HANGAR_TRY(edit.remove(each.node));
  }
  return {};
}

Result<> followPrefab(Transaction& edit, const Prefab& instance, const Blueprints& before,
                      const Blueprints& after) {
  Pairing pairing(instance, {&before, &after});
  const Pairing earlier = pairing;
  const auto oldOf = [&](const Node& blueprint) {
    const Node* old = before.withKey(Blueprints::keyOf(blueprint));
    return old != nullptr && &old->type() == &blueprint.type() ? old : nullptr;
  };
  HANGAR_TRY(addMissing(edit, pairing, after,
                        [&](const Node& blueprint) { return oldOf(blueprint) == nullptr; }));

  for (const Node* blueprint : after.all()) {
    const Node* old = oldOf(*blueprint);
    Node* node = pairing.nodeFor(Blueprints::keyOf(*blueprint));
    if (old == nullptr || node == nullptr) continue;
    const bool wasInPlace = node->parent() == pairing.nodeFor(Blueprints::keyAbove(*old));
    const bool moves = Blueprints::keyAbove(*old) != Blueprints::keyAbove(*blueprint) ||
                       placeOf(before, *old) != placeOf(after, *blueprint);
    if (wasInPlace && moves) HANGAR_TRY(putInPlace(edit, pairing, after, *blueprint, *node));
    for (const Property& property : node->type().properties) {
      const Value was = earlier.localised(before, *old, property);
      const Value now = pairing.localised(after, *blueprint, property);
      if (now != was && node->get(property) == was)
        HANGAR_TRY(edit.set(node->id(), property.name, now));
    }
  }
  for (const Node* old : before.all() | std::views::reverse) {
    Node* node = pairing.nodeFor(Blueprints::keyOf(*old));
    if (node != nullptr && node->tree() != nullptr &&
        after.withKey(Blueprints::keyOf(*old)) == nullptr)
      HANGAR_TRY(removeKeepingAdded(edit, pairing, *node));
  }
  return {};
}

}  // namespace hangar
