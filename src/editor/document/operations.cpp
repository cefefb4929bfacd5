// The operations that rearrange. Those that make copies are in copying.cpp.

#include "editor/document/operations.hpp"

#include <algorithm>
#include <ranges>

#include "editor/document/acting.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "editor/feature.hpp"
#include "editor/inspecting/inspection.hpp"
#include "node/declaration.hpp"
#include "node/node_type.hpp"
#include "sim/behaviour.hpp"

namespace hangar {
namespace {

/// Moves `nodes` in front of `before` among the children of `parent`, or to the end if `before` is
/// null.
Result<> moveAll(Transaction& edit, const std::vector<Node*>& nodes, Node& parent, Node* before) {
  for (Node* node : std::views::reverse(nodes)) {
    std::size_t index = before != nullptr ? before->indexInParent() : parent.childCount();
    if (node->parent() == &parent && node->indexInParent() < index) --index;
    HANGAR_TRY(reparent(edit, *node, parent, index));
    before = node;
  }
  return {};
}

/// Like `moveAll`, for many nodes that are already children of `parent`. Each direct move would
/// shift all the siblings in between, so the nodes go to a temporary parent first.
Result<> reorderMany(Transaction& edit, const std::vector<Node*>& nodes, Node& parent,
                     Node* before) {
  const NodePtr waiting = make<Spatial>();
  HANGAR_TRY(edit.place(waiting, parent.id()));
  HANGAR_TRY(moveAll(edit, nodes, *waiting, nullptr));
  HANGAR_TRY(moveAll(edit, nodes, parent, before));
  return edit.remove(waiting->id());
}

/// The place for a group of `nodes`: under their nearest common ancestor, just before the first
/// node's branch.
Place placeAround(const std::vector<Node*>& nodes) {
  const Node* branch = nodes.front();
  for (const Node* node : nodes) {
    while (!node->isWithin(*branch->parent())) branch = branch->parent();
  }
  return {branch->parent()->id(), branch->indexInParent()};
}

Result<> group(Document& document, const std::vector<Node*>& nodes) {
  Box spread;
  for (Node* node : nodes) {
    for (const Spatial* anchor : anchorsOf(*node)) spread.include(Vec3(anchor->world()[3]));
  }
  const Place place = placeAround(nodes);
  const Node& parent = *document.scene().node(place.parent);
  const auto holder = make<Spatial>(namesBelow(parent).take("Group"));
  const Spatial* above = Spatial::spaceOf(&parent);
  const Mat4 space = above != nullptr ? above->world() : Mat4(1);
  if (!spread.empty() && glm::determinant(space) != 0) {
    HANGAR_TRY(holder->set("position", transformPoint(glm::inverse(space), spread.centre())));
  }

  Transaction edit = document.history().begin(tr("Group {}", nameOrCount(nodes)));
  HANGAR_TRY(edit.place(holder, place.parent, place.index));
  const std::vector<Node*> allowed = HANGAR_TRY(allowedOf(
      document, nodes, [&](const Node& node) { return document.feature->mayMove(node, *holder); }));
  if (allowed.size() < nodes.size()) {
    // Start again: a group of only the allowed nodes has another centre, and maybe another parent.
    edit.cancel();
    return group(document, allowed);
  }
  HANGAR_TRY(moveAll(edit, nodes, *holder, nullptr));
  document.selection.set({holder->id()});
  edit.commit();
  document.expanded.insert(holder->id());
  return {};
}

Result<> mayUngroup(const Document& document, const Node& node) {
  if (!isGroup(node)) return fail(Fault::BadRequest, "\"{}\" is not a group", node.name());
  for (const NodePtr& child : node.children()) {
    if (child->as<Behaviour>() != nullptr) {
      return fail(Fault::BadRequest, "\"{}\" acts on the group \"{}\": move or delete it first",
                  child->name(), node.name());
    }
    HANGAR_TRY(document.feature->mayMove(*child, *node.parent()));
  }
  return {};
}

}  // namespace

Result<> setProperty(Document& document, std::span<const NodeId> nodes, std::string_view property,
                     const Value& value) {
  Transaction edit = document.history().begin(
      stepName(tr("Set {} of", readable(property)), document.scene(), nodes));
  for (const NodeId id : nodes) {
    const Node* node = HANGAR_TRY(editableNode(document.scene(), id));
    if (node->type().property(property)) HANGAR_TRY(edit.set(id, property, value));
  }
  edit.commit();
  return {};
}

Result<> moveSelection(Document& document, NodeId parent, std::optional<NodeId> before) {
  constexpr std::ptrdiff_t kMany = 100;
  document.history().cancel();
  Scene& scene = document.scene();
  Node* const above = parent == 0 ? &scene.root() : HANGAR_TRY(editableNode(scene, parent));
  // Insert in front of the first child, from `before` on, that is not being moved.
  Node* mark = nullptr;
  if (const Node* first = before ? scene.node(*before) : nullptr;
      first != nullptr && first->parent() == above) {
    for (const NodePtr& child : above->children().subspan(first->indexInParent())) {
      if (document.selection.contains(child->id())) continue;
      mark = child.get();
      break;
    }
  }
  const std::vector<Node*> nodes =
      HANGAR_TRY(allowedOf(document, document.selection.topmost(scene), [&](const Node& node) {
        return node.parent() == above ? Result<>() : document.feature->mayMove(node, *above);
      }));
  Transaction edit = document.history().begin(tr("Move {}", nameOrCount(nodes)));
  const bool reordersMany = std::ranges::count(nodes, above, &Node::parent) > kMany;
  HANGAR_TRY((reordersMany ? reorderMany : moveAll)(edit, nodes, *above, mark));
  edit.commit();
  if (parent != 0) document.expanded.insert(parent);
  return {};
}

Result<> groupSelection(Document& document) {
  document.history().cancel();
  const std::vector<Node*> nodes = document.selection.topmost(document.scene());
  return nodes.empty() ? Result<>() : group(document, nodes);
}

bool isGroup(const Node& node) { return &node.type() == &Spatial::nodeType(); }

Result<> ungroupSelection(Document& document) {
  const std::vector<Node*> selected = HANGAR_TRY(nodesToTake(document));
  const auto rule = [&](const Node& node) { return mayUngroup(document, node); };
  const std::vector<Node*> groups = HANGAR_TRY(allowedOf(document, selected, rule));
  Transaction edit = document.history().begin(tr("Ungroup {}", nameOrCount(groups)));
  std::vector<NodeId> freed;
  for (Node* group : groups) {
    std::vector<Node*> children;
    for (const NodePtr& child : group->children()) {
      children.push_back(child.get());
      freed.push_back(child->id());
      if (group->get(**group->type().property("visible")) == Value(false) &&
          child->type().property("visible")) {
        HANGAR_TRY(edit.set(child->id(), "visible", false));
      }
    }
    HANGAR_TRY(moveAll(edit, children, *group->parent(), group));
    HANGAR_TRY(edit.remove(group->id()));
  }
  document.selection.set(freed);
  edit.commit();
  return {};
}

Result<> deleteSelection(Document& document) {
  return deleteNodes(document, HANGAR_TRY(nodesToTake(document)));
}

}  // namespace hangar
