#include "editor/prefabs/prefabs.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "assets/types/prefab.hpp"
#include "editor/document/acting.hpp"
#include "editor/document/operations.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/prefabs/saving.hpp"
#include "editor/project/own_files.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_list.hpp"
#include "scene/file/prefab_file.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

Result<> checkEditing(Editor& editor) {
  if (editor.engine().game().state() == GameState::Editing) return {};
  return fail(Fault::BadRequest, "stop playing before you change a prefab");
}

Result<const Prefab*> instanceAt(Editor& editor, NodeId id) {
  const Node* node = HANGAR_TRY(editableNode(editor.scene(), id));
  if (node->as<Prefab>() == nullptr)
    return fail(Fault::BadRequest, "\"{}\" is no instance of a prefab", node->name());
  return node->as<Prefab>();
}

std::string nameOfStage(std::string_view ref) {
  return text("{} (prefab)", assets::bareNameOf(ref));
}

/// Fills an instance that has none of its prefab's nodes: it is new, or was given another prefab.
Result<> fillIfEmpty(Editor& editor, Transaction& edit, const Prefab& instance,
                     std::map<std::string, Result<Blueprints>>& read) {
  if (!read.contains(instance.asset()))
    read.emplace(instance.asset(), blueprintsOf(editor, instance.asset()));
  const Result<Blueprints>& prefab = read.at(instance.asset());
  if (!prefab) return {};  // The Inspector shows why the prefab is unreadable.
  const Pairing pairing(instance, {&*prefab});
  const auto isPaired = [&](const Node* each) {
    return pairing.nodeFor(Blueprints::keyOf(*each)) != nullptr;
  };
  if (std::ranges::any_of(prefab->all(), isPaired)) return {};
  for (const NodePtr& child : std::vector(instance.children().begin(), instance.children().end())) {
    if (Blueprints::keyOf(*child) != 0) HANGAR_TRY(edit.remove(child->id()));
  }
  return followPrefab(edit, instance, {}, *prefab);
}

/// The instances that a transaction has added, or given another prefab.
std::vector<NodeId> instancesChangedBy(const Transaction& edit) {
  std::vector<NodeId> ids;
  for (const Edit& each : edit.edits()) {
    if (const auto* placed = std::get_if<PlaceEdit>(&each);
        placed != nullptr && placed->inScene && !placed->other)
      ids.push_back(placed->node->id());
    if (const auto* set = std::get_if<PropertyEdit>(&each);
        set != nullptr && set->property->name == "asset")
      ids.push_back(set->node);
  }
  std::erase_if(ids, [&](NodeId id) {
    const Node* node = edit.scene().node(id);
    return node == nullptr || node->as<Prefab>() == nullptr || node->as<Prefab>()->asset().empty();
  });
  return ids;
}

/// In a prefab's own scene, moves every top-level node into the prefab, except the locked lights
/// and camera.
Result<> completeMaster(Editor& editor, Transaction& edit, const Prefab& master) {
  Node& root = edit.scene().root();
  for (const NodePtr& child : std::vector(root.children().begin(), root.children().end())) {
    const bool isLocked = child->as<SceneNode>() != nullptr && child->as<SceneNode>()->locked();
    if (child.get() != &master && !isLocked)
      HANGAR_TRY(reparent(edit, *child, *edit.scene().node(master.id())));
  }
  return savePrefab(editor, edit, master);
}

}  // namespace

Result<std::string> makePrefab(Editor& editor) {
  HANGAR_TRY(checkEditing(editor));
  editor.history().cancel();
  const std::vector<Node*> nodes = HANGAR_TRY(nodesToTake(editor.document()));
  if (nodes.empty()) return fail(Fault::BadRequest, "first select what the prefab is to hold");
  const std::string name = nodes.size() == 1 ? nodes.front()->name() : "Prefab";
  std::string ref = freeRef(editor.engine().library().ownFiles(),
                            text("{}Prefabs/{}{}", assets::kProjectMount,
                                 project::fileNameFor(name), assets::kPrefabExtension));
  // Put the origin at the bottom centre of the bounds, so that an instance stands on the ground.
  Box box;
  for (Node* node : nodes) box.include(boundsOf(*node));
  const std::vector<Spatial*> anchors = anchorsOf(*nodes.front());
  const Vec3 origin = !box.empty()      ? Vec3(Vec2(box.centre()), box.min.z)
                      : anchors.empty() ? Vec3(0)
                                        : Vec3(anchors.front()->world()[3]);
  const auto instance = make<Prefab>(std::string(assets::bareNameOf(ref)));
  HANGAR_TRY(instance->set("position", glm::round(origin * 1000.0F) / 1000.0F + 0.0F));
  HANGAR_TRY(instance->set("asset", ref));
  const Node& parent = *nodes.front()->parent();
  HANGAR_TRY(refitLoose(*instance, nullptr, &parent));

  Transaction edit = editor.history().begin(tr("Make the prefab {}", instance->name()));
  HANGAR_TRY(edit.place(instance, parent.id(), nodes.front()->indexInParent()));
  for (Node* node : nodes) {
    HANGAR_TRY(editor.feature().mayMove(*node, *instance));
    HANGAR_TRY(reparent(edit, *node, *instance));
  }
  HANGAR_TRY(savePrefab(editor, edit, *instance));
  editor.selection().set({instance->id()});
  edit.commit();
  return ref;
}

Result<> applyInstance(Editor& editor, NodeId instance) {
  HANGAR_TRY(checkEditing(editor));
  const Prefab& node = *HANGAR_TRY(instanceAt(editor, instance));
  Transaction edit = editor.history().begin(tr("Apply {}", node.name()));
  HANGAR_TRY(savePrefab(editor, edit, node));
  edit.commit();
  return {};
}

Result<> revertInstance(Editor& editor, NodeId instance, const std::optional<Override>& only) {
  const Prefab& node = *HANGAR_TRY(instanceAt(editor, instance));
  const Blueprints prefab = HANGAR_TRY(blueprintsOf(editor, node.asset()));
  Transaction edit = editor.history().begin(tr("Revert {}", only ? only->name : node.name()));
  // Two passes, since a reference may point to a node that the first pass restores.
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Override> chosen = overridesOf(node, prefab);
    if (only) std::erase_if(chosen, [&](const Override& each) { return each != only; });
    HANGAR_TRY(revertOverrides(edit, node, prefab, chosen));
  }
  edit.commit();
  return {};
}

Result<> unpackInstance(Editor& editor, NodeId instance) {
  const Prefab& node = *HANGAR_TRY(instanceAt(editor, instance));
  const Blueprints prefab = blueprintsOf(editor, node.asset()).value_or(Blueprints());
  const NodePtr group = make<Spatial>();
  for (const Property& property : Spatial::nodeType().properties)
    HANGAR_TRY(group->set(property, node.get(**node.type().property(property.name))));
  // Clear the keys, so that an outer prefab does not pair the group with its own node.
  HANGAR_TRY(group->set("keys", ValueList{}));

  Transaction edit = editor.history().begin(tr("Unpack {}", node.name()));
  HANGAR_TRY(edit.place(group, node.parent()->id(), node.indexInParent()));
  while (node.childCount() > 0)
    HANGAR_TRY(edit.place(NodePtr(node.children().front()), group->id()));
  HANGAR_TRY(edit.remove(instance));
  Result<> outcome;
  group->forEach([&](const Node& each) {
    if (each.as<SceneNode>() == nullptr || !outcome) return;
    std::vector<int> keys = each.as<SceneNode>()->keys();
    if (std::erase_if(keys, [&](int key) { return prefab.withKey(key) != nullptr; }) > 0)
      outcome = edit.set(each.id(), "keys", ValueList{{keys.begin(), keys.end()}});
  });
  HANGAR_TRY(outcome);
  editor.selection().set({group->id()});
  edit.commit();
  return {};
}

Result<> editPrefab(Editor& editor, const std::string& ref) {
  editor.engine().game().stop();
  OpenProject& open = editor.project();
  for (const project::SceneRecord& record : open.project()->scenes) {
    if (record.name == nameOfStage(ref)) return open.goTo(record.id);
  }
  std::unique_ptr<Scene> scene = newScene(editor.engine().library());
  scene->rename(nameOfStage(ref));
  for (const NodePtr& furniture : scene->root().children())
    HANGAR_TRY(furniture->set("locked", true));
  const auto master = make<Prefab>(std::string(assets::bareNameOf(ref)));
  HANGAR_TRY(master->set("asset", ref));
  HANGAR_TRY(master->set("master", true));
  scene->root().add(master);
  HANGAR_TRY(fillInstance(*master, *scene, editor.engine().nodeTypes()));

  Document& document = Document::of(*scene);
  const Sphere bound =
      boundsOf(*master).empty() ? Sphere{.radius = 2} : Sphere::around(boundsOf(*master));
  document.camera = EditorCamera::looking(
      bound.centre + Vec3(2, 2.6F, 1.6F) * std::max(bound.radius, 0.5F), bound.centre);
  master->forEach([&](const Node& node) { document.expanded.insert(node.id()); });
  document.selection.set({master->id()});
  open.keepScene();
  return addScene(editor, std::move(scene));
}

Result<> finishPrefab(Editor& editor) {
  return deleteScene(editor, editor.project().project()->open, tr("Close Prefab"));
}

Result<> completePrefabs(Editor& editor, Transaction& edit) {
  std::map<std::string, Result<Blueprints>> read;
  for (const NodeId id : instancesChangedBy(edit)) {
    if (const Node* node = edit.scene().node(id))
      HANGAR_TRY(fillIfEmpty(editor, edit, *node->as<Prefab>(), read));
  }
  const Prefab* master = Prefab::masterOf(edit.scene());
  const bool isEdited = &edit.scene() == editor.engine().game().edited();
  if (master == nullptr || !isEdited || std::ranges::none_of(edit.edits(), needsItsScene))
    return {};
  return completeMaster(editor, edit, *master);
}

}  // namespace hangar
