#include "editor/operations.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "editor/mission/mission_edits.hpp"
#include "editor/unique_names.hpp"
#include "engine/registry.hpp"
#include "scene/mission/mission.hpp"
#include "scene/nodes/camera.hpp"
#include "scene/nodes/effect.hpp"
#include "scene/nodes/light.hpp"
#include "scene/nodes/model.hpp"
#include "scene/nodes/primitive.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/nodes/window_coordinates.hpp"
#include "scene/queries.hpp"
#include "scene/scene_file.hpp"

namespace hangar {
namespace {

UniqueNames namesBelow(const Node& parent) {
  UniqueNames names;
  for (const NodePtr& child : parent.children()) names.reserve(child->name());
  return names;
}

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

/// Where a new node stands clear of the surface that it is put on.
Vec3 clearanceOf(const Node& node) {
  if (node.as<Light>() != nullptr) return kUp * 2.0F;
  if (node.as<Primitive>() == nullptr) return Vec3(0);
  return kUp * (node.as<Primitive>()->shape() == Shape::Plane ? 0.01F : 0.5F);
}

Result<> addAt(Editor& editor, const NodeType& type, std::string_view name,
               const PropertyValues& values, Vec3 ground) {
  const NodePtr node = type.create();
  HANGAR_TRY(node->set("name", namesBelow(editor.scene().root()).take(name)));
  for (const auto& [property, value] : values) HANGAR_TRY(node->set(property, value));
  const bool placed = std::ranges::contains(values, "position", &PropertyValues::value_type::first);
  if (auto* camera = node->as<Camera>(); camera != nullptr && !placed) {
    const Viewpoint& view = editor.workspace().camera.viewpoint;
    HANGAR_TRY(camera->setLocal({view.eye, view.rotation}));
  } else if (node->as<Spatial>() != nullptr && !placed && !isOnScreen(*node)) {
    HANGAR_TRY(node->set("position", ground + clearanceOf(*node)));
  }

  Transaction edit = editor.history().begin(text("Add {}", name));
  HANGAR_TRY(edit.place(node, 0));
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

}  // namespace

const NodeType* typeShowing(assets::Kind kind) {
  switch (kind) {
    case assets::Kind::Model:
      return &Model::nodeType();
    case assets::Kind::Texture:
      return &Primitive::nodeType();
    case assets::Kind::Effect:
    case assets::Kind::Explosion:
      return &Effect::nodeType();
    case assets::Kind::Unit:
    case assets::Kind::Prototype:
      return &Unit::nodeType();
    case assets::Kind::Map:
      return &Terrain::nodeType();
    case assets::Kind::Sky:
      return &Sky::nodeType();
    default:
      return nullptr;
  }
}

std::string_view nameFor(const assets::Listed& asset) {
  if (asset.kind == assets::Kind::Sky) return "Sky";
  // Every map's file is called Land.
  std::string_view folder = assets::folderOf(asset.ref);
  if (asset.kind == assets::Kind::Map && !folder.empty()) {
    folder.remove_suffix(1);
    return assets::leafOf(folder);
  }
  const std::string_view leaf = assets::leafOf(asset.ref);
  return leaf.substr(0, leaf.rfind('.'));
}

Node& placeNew(Node& parent, std::string_view type, std::string name,
               const PropertyValues& values) {
  const NodePtr node = sceneNodeTypes().find(type).value()->create();
  node->set("name", std::move(name)).value();
  for (const auto& [property, value] : values) node->set(property, value).value();
  parent.add(node);
  return *node;
}

Vec3 spawnPoint(Editor& editor) {
  const EditorCamera& camera = editor.workspace().camera;
  const Ray ahead{camera.viewpoint.eye, camera.viewpoint.forward()};
  const auto tidy = [](Vec3 point) { return glm::round(point * 100.0F) / 100.0F + 0.0F; };
  // What is in the middle of the view is usually the last thing added: look past walls for a floor.
  constexpr float kFloorSlope = 0.7F;
  const std::optional<Hit> hit = raycast(editor.scene(), ahead);
  if (hit && hit->normal.z > kFloorSlope) return tidy(hit->point);
  const std::optional<float> ground = ahead.hitPlane(Vec3(0), kUp);
  const bool groundIsNear = ground && *ground < 4 * camera.focusDistance;
  return tidy(groundIsNear ? ahead.at(*ground) : camera.focus());
}

Result<> addNode(Editor& editor, const NodeType& type, std::string_view name,
                 const PropertyValues& values) {
  return addAt(editor, type, name, values, spawnPoint(editor));
}

bool canAddAsset(assets::Kind kind) { return typeShowing(kind) != nullptr; }

Result<> addAsset(Editor& editor, std::string_view ref, std::optional<Vec3> position) {
  const assets::Listed asset = HANGAR_TRY(editor.engine().library().find(ref));
  const NodeType* type = typeShowing(asset.kind);
  if (type == nullptr) {
    return fail(Fault::BadRequest, "{} is not something that a scene can show", asset.ref);
  }
  if (type == &Unit::nodeType() && Mission::of(editor.scene()) != nullptr) {
    addMissionObject(editor, asset.ref, position ? *position : spawnPoint(editor));
    return {};
  }
  return addAt(editor, *type, nameFor(asset),
               {{asset.kind == assets::Kind::Texture ? "texture" : "asset", asset.ref}},
               position ? *position : spawnPoint(editor));
}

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
