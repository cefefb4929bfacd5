#include "editor/operations.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "editor/unique_names.hpp"
#include "engine/registry.hpp"
#include "scene/mission/mission_object.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/scene_file.hpp"

namespace hangar {
namespace {

/// "Delete Box", "Delete 3 nodes".
std::string stepName(std::string_view verb, const std::vector<Node*>& nodes) {
  return text("{} {}", verb, nodes.size() == 1 ? nodes[0]->name() : counted(nodes.size(), "node"));
}

bool isOnScreen(const Node& node) { return node.context<const WindowCoordinates>() != nullptr; }

/// The nodes whose transform decides where `node` and all below it are in the world.
void findAnchors(Node& node, std::vector<Spatial*>& anchors) {
  if (isOnScreen(node)) return;
  if (auto* spatial = node.as<Spatial>()) {
    anchors.push_back(spatial);
    return;
  }
  for (const NodePtr& child : node.children()) findAnchors(*child, anchors);
}

Mat4 worldOf(const Spatial* space) { return space != nullptr ? space->world() : Mat4(1); }

/// Keeps the old rotation and scale where the new ones differ only by rounding.
Transform refitted(const Transform& old, const Mat4& local) {
  constexpr float kRounding = 1e-6F;
  Transform fit = Transform::nearestTo(local, old.scale);
  const float sign = glm::dot(fit.rotation, old.rotation) < 0 ? -1 : 1;
  if (glm::length(fit.rotation * sign - old.rotation) < kRounding) fit.rotation = old.rotation;
  if (glm::distance(fit.scale, old.scale) <= kRounding * glm::length(old.scale)) {
    fit.scale = old.scale;
  }
  return fit;
}

Result<> moveKeepingPose(Transaction& edit, Node& node, Node& parent, std::size_t index) {
  const Spatial* space = Spatial::spaceOf(&parent);
  const Mat4 from = worldOf(Spatial::spaceOf(node.parent()));
  const Mat4 to = worldOf(space);
  std::vector<Spatial*> anchors;
  if (from != to && !isOnScreen(parent)) findAnchors(node, anchors);
  if (!anchors.empty() && glm::determinant(to) == 0) {
    return fail(Fault::BadRequest,
                "\"{}\" has a scale of zero, so nothing can keep its place in it", space->name());
  }

  std::vector<Transform> locals;
  locals.reserve(anchors.size());
  for (const Spatial* anchor : anchors) {
    // Not `world()`: the height that a building is shown at must not become its stored one.
    const auto* object = anchor->as<MissionObject>();
    Transform local = anchor->local();
    local.rotation = glm::normalize(local.rotation);
    const Mat4 world =
        object != nullptr && object->displaced() ? anchor->world() : from * local.matrix();
    locals.push_back(refitted(anchor->local(), glm::inverse(to) * world));
  }
  HANGAR_TRY(edit.place(node.shared_from_this(), parent.id(), index));
  for (std::size_t i = 0; i < anchors.size(); ++i) {
    HANGAR_TRY(edit.setLocal(anchors[i]->id(), locals[i]));
  }
  return {};
}

/// In front of `before` among the children of `parent`, or last if that is null.
Result<> moveAll(Transaction& edit, const std::vector<Node*>& nodes, Node& parent, Node* before) {
  // Last first, each in front of the one before, so that leaving a long list stays cheap.
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    std::size_t index = before != nullptr ? before->indexInParent() : parent.children().size();
    if ((*node)->parent() == &parent && (*node)->indexInParent() < index) --index;
    HANGAR_TRY(moveKeepingPose(edit, **node, parent, index));
    before = *node;
  }
  return {};
}

}  // namespace

Result<> setProperty(Editor& editor, std::span<const NodeId> nodes, std::string_view property,
                     const Value& value) {
  Transaction edit = editor.history().begin(text("Set {}", property));
  for (const NodeId id : nodes) {
    const Node* node = HANGAR_TRY(editableNode(editor.scene(), id));
    if (node->type().property(property)) HANGAR_TRY(edit.set(id, property, value));
  }
  edit.commit();
  return {};
}

Result<> moveSelection(Editor& editor, NodeId parent, std::optional<NodeId> before) {
  editor.history().cancel();
  Scene& scene = editor.scene();
  Node* const above = parent == 0 ? &scene.root() : HANGAR_TRY(editableNode(scene, parent));
  // The place is marked by the first child from `before` on that stays where it is.
  Node* mark = nullptr;
  if (const Node* first = before ? scene.node(*before) : nullptr;
      first != nullptr && first->parent() == above) {
    for (const NodePtr& child : above->children().subspan(first->indexInParent())) {
      if (editor.selection().contains(child->id())) continue;
      mark = child.get();
      break;
    }
  }
  const std::vector<Node*> nodes = editor.selection().topmost(scene);
  Transaction edit = editor.history().begin(stepName("Move", nodes));
  HANGAR_TRY(moveAll(edit, nodes, *above, mark));
  edit.commit();
  if (parent != 0) editor.workspace().expanded.insert(parent);
  return {};
}

Result<> groupSelection(Editor& editor) {
  editor.history().cancel();
  const std::vector<Node*> nodes = editor.selection().topmost(editor.scene());
  if (nodes.empty()) return {};
  Node& parent = *nodes.front()->parent();
  std::vector<Spatial*> anchors;
  for (Node* node : nodes) findAnchors(*node, anchors);
  Box spread;
  for (const Spatial* anchor : anchors) spread.include(Vec3(anchor->world()[3]));

  const auto group = make<Spatial>(namesBelow(parent).take("Group"));
  const Mat4 space = worldOf(Spatial::spaceOf(&parent));
  if (!spread.empty() && glm::determinant(space) != 0) {
    HANGAR_TRY(group->set("position", transformPoint(glm::inverse(space), spread.centre())));
  }
  Transaction edit = editor.history().begin(stepName("Group", nodes));
  HANGAR_TRY(edit.place(group, parent.id(), nodes.front()->indexInParent()));
  HANGAR_TRY(moveAll(edit, nodes, *group, nullptr));
  editor.selection().set({group->id()});
  edit.commit();
  editor.workspace().expanded.insert(group->id());
  return {};
}

Result<> duplicateSelection(Editor& editor) {
  editor.history().cancel();
  const std::vector<Node*> nodes = editor.selection().topmost(editor.scene());
  // Under each parent the copies stand together, after the last of their originals.
  struct Siblings {
    UniqueNames names;
    std::size_t nextIndex = 0;
  };
  std::map<const Node*, Siblings> families;
  for (const Node* node : nodes) {
    const auto [family, isNew] = families.try_emplace(node->parent());
    if (isNew) family->second.names = namesBelow(*node->parent());
    family->second.nextIndex = node->indexInParent() + 1;
  }

  Transaction edit = editor.history().begin(stepName("Duplicate", nodes));
  std::vector<NodeId> copies;
  for (const Node* node : nodes) {
    Siblings& siblings = families[node->parent()];
    const NodePtr copy = clone(*node);
    HANGAR_TRY(copy->set("name", siblings.names.take(node->name())));
    HANGAR_TRY(edit.place(copy, node->parent()->id(), siblings.nextIndex++));
    copies.push_back(copy->id());
  }
  editor.selection().set(copies);
  edit.commit();
  return {};
}

Result<> deleteSelection(Editor& editor) {
  editor.history().cancel();
  const std::vector<Node*> nodes = editor.selection().topmost(editor.scene());
  Transaction edit = editor.history().begin(stepName("Delete", nodes));
  // Last first, so that no sibling has to shift.
  for (auto node = nodes.rbegin(); node != nodes.rend(); ++node) {
    HANGAR_TRY(edit.remove((*node)->id()));
  }
  edit.commit();
  return {};
}

Result<> copySelection(Editor& editor) {
  std::vector<NodePtr> copies;
  for (const Node* node : editor.selection().topmost(editor.scene())) {
    const Mat4 space = isOnScreen(*node) ? Mat4(1) : worldOf(Spatial::spaceOf(node->parent()));
    std::vector<Spatial*> anchors;
    findAnchors(*copies.emplace_back(clone(*node)), anchors);
    for (Spatial* anchor : anchors) {
      if (space == Mat4(1)) continue;
      Transform local = anchor->local();
      local.rotation = glm::normalize(local.rotation);
      HANGAR_TRY(anchor->setLocal(refitted(anchor->local(), space * local.matrix())));
    }
  }
  editor.clipboard = writeNodes(copies);
  editor.engine().host().tell("clipboard", {{"text", editor.clipboard}});
  return {};
}

Result<> cutSelection(Editor& editor) {
  HANGAR_TRY(copySelection(editor));
  return deleteSelection(editor);
}

Result<> paste(Editor& editor) {
  const Result<std::vector<NodePtr>> nodes = readNodes(editor.clipboard, sceneNodeTypes());
  if (!nodes) {
    return fail(nodes.error().fault, "the clipboard holds no nodes that can be pasted ({})",
                nodes.error().message());
  }
  UniqueNames names = namesBelow(editor.scene().root());
  Transaction edit = editor.history().begin("Paste");
  std::vector<NodeId> pasted;
  for (const NodePtr& node : *nodes) {
    HANGAR_TRY(node->set("name", names.take(node->name())));
    HANGAR_TRY(edit.place(node, 0));
    pasted.push_back(node->id());
  }
  editor.selection().set(pasted);
  edit.commit();
  return {};
}

}  // namespace hangar
