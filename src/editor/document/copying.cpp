// The operations that make copies: duplicate, copy, cut and paste.

#include <map>
#include <set>
#include <unordered_set>

#include "editor/document/acting.hpp"
#include "editor/document/operations.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "editor/feature.hpp"
#include "node/node_type.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

/// Inserts detached nodes into a scene and selects them, in one undo step.
class NodeInsertion {
 public:
  NodeInsertion(Document& document, std::string stepName)
      : document_(document),
        firstNewId_(document.scene().nextId()),
        edit_(document.history().begin(std::move(stepName))) {}

  Transaction& edit() { return edit_; }
  /// Whether the node was cut from this scene and has got its old id back.
  bool keepsOldId(const Node& node) const { return node.id() < firstNewId_; }

  /// `from` is the parent that the node's transform is relative to.
  Result<> place(const NodePtr& node, const Node* from, Place place) {
    const Node& parent = *document_.scene().node(place.parent);
    if (!keepsOldId(*node)) {
      const auto [names, isNew] = names_.try_emplace(place.parent);
      if (isNew) names->second = namesBelow(parent);
      HANGAR_TRY(node->set("name", names->second.take(node->name())));
    }
    HANGAR_TRY(refitLoose(*node, from, &parent));
    HANGAR_TRY(edit_.place(node, place.parent, place.index));
    tops_.push_back(node->id());
    node->forEach([this](Node& each) {
      if (!keepsOldId(each)) copies_.push_back(&each);
    });
    return {};
  }

  Result<> finish() {
    HANGAR_TRY(document_.feature->copied(edit_, copies_));
    document_.selection.set(tops_);
    edit_.commit();
    return {};
  }

 private:
  Document& document_;
  NodeId firstNewId_;
  Transaction edit_;
  std::map<NodeId, UniqueNames> names_;  ///< By the parent's id.
  std::vector<NodeId> tops_;
  std::vector<Node*> copies_;
};

Result<Clipping> clippingOf(const Scene& scene, const std::vector<Node*>& nodes) {
  Clipping clipping;
  std::set<NodeId> named;
  std::unordered_set<NodeId> taken;
  for (const Node* top : nodes) {
    HANGAR_TRY(refitLoose(*clipping.nodes.emplace_back(clone(*top)), top->parent(), nullptr));
    clipping.places.push_back({top->parent()->id(), top->indexInParent()});
    top->forEach([&](const Node& node) {
      taken.insert(node.id());
      for (const NodeId id : idsNamedBy(node)) named.insert(id);
    });
  }
  for (const NodeId id : named) {
    if (scene.node(id) != nullptr && !taken.contains(id)) {
      clipping.named.push_back(cloneAlone(*scene.node(id)));
    }
  }
  return clipping;
}

/// Assigns ids for a paste into the source scene. A node that is no longer in the scene gets its
/// old id back.
void assignIdsInSameScene(Scene& scene, const Clipping& clipping) {
  const NodeId firstNewId = scene.nextId();
  std::unordered_set<NodeId> given;
  remapIds(clipping.nodes, {.idFor = [&](const Node& node) {
             const NodeId id = node.id();
             const bool isFree = id < firstNewId && scene.node(id) == nullptr;
             return isFree && given.insert(id).second ? id : scene.takeId();
           }});
}

/// Assigns ids for a paste into another scene, where the source scene's ids mean nothing.
Result<> assignIdsInOtherScene(Document& document, Transaction& edit, const Clipping& clipping) {
  std::map<NodeId, NodeId> counterparts;
  for (const NodePtr& named : clipping.named) {
    counterparts[named->id()] =
        HANGAR_TRY(document.feature->counterpartOf(edit, *named, clipping.nodes));
  }
  remapIds(clipping.nodes, {.idFor = [&](const Node&) { return document.scene().takeId(); },
                            .elsewhere = [&](NodeId id) { return counterparts[id]; }});
  return {};
}

}  // namespace

Result<> duplicateSelection(Document& document) {
  return duplicateSelection(document,
                            [](Transaction&, const Node&, const Node&) { return Result<>(); });
}

Result<> duplicateSelection(
    Document& document,
    const std::function<Result<>(Transaction&, const Node&, const Node&)>& finish) {
  Scene& scene = document.scene();
  const std::vector<Node*> nodes = HANGAR_TRY(nodesToTake(document));
  // Under each parent, the copies are inserted together after the last of their originals.
  std::map<const Node*, const Node*> lastBelow;
  std::vector<NodePtr> copies;
  for (const Node* node : nodes) {
    lastBelow[node->parent()] = node;
    copies.push_back(clone(*node));
  }
  NodeInsertion insertion(document, tr("Duplicate {}", nameOrCount(nodes)));
  giveNewIds(copies, scene);
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    const Node* parent = nodes[at]->parent();
    const Place beside{parent->id(), lastBelow[parent]->indexInParent() + 1};
    const Place place =
        document.feature->placeFor(scene, *copies[at], beside, false).value_or(beside);
    HANGAR_TRY(insertion.place(copies[at], parent, place));
    if (place == beside) lastBelow[parent] = copies[at].get();
  }
  for (std::size_t at = 0; at < nodes.size(); ++at) {
    HANGAR_TRY(finish(insertion.edit(), *nodes[at], *copies[at]));
    document.originals[copies[at]->id()] = nodes[at]->id();
  }
  return insertion.finish();
}

Result<Clipping> copySelection(Document& document) {
  return clippingOf(document.scene(), document.selection.topmost(document.scene()));
}

Result<Clipping> cutSelection(Document& document) {
  const std::vector<Node*> nodes = HANGAR_TRY(nodesToTake(document));
  Clipping clipping = HANGAR_TRY(clippingOf(document.scene(), nodes));
  HANGAR_TRY(deleteNodes(document, nodes));
  return clipping;
}

Result<> paste(Document& document, const Clipping& clipping, bool fromHere) {
  Scene& scene = document.scene();
  NodeInsertion insertion(document, tr("Paste"));
  if (fromHere) {
    assignIdsInSameScene(scene, clipping);
  } else {
    HANGAR_TRY(assignIdsInOtherScene(document, insertion.edit(), clipping));
  }
  for (std::size_t at = 0; at < clipping.nodes.size(); ++at) {
    const NodePtr& node = clipping.nodes[at];
    const bool returns = insertion.keepsOldId(*node);
    std::optional<Place> former;
    if (fromHere && scene.node(clipping.places[at].parent) != nullptr) {
      former = returns ? clipping.places[at] : Place{clipping.places[at].parent};
    }
    const Place place = document.feature->placeFor(scene, *node, former, returns).value_or(Place{});
    HANGAR_TRY(insertion.place(node, nullptr, place));
  }
  return insertion.finish();
}

}  // namespace hangar
