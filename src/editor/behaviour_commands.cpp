#include "editor/behaviour_commands.hpp"

#include <algorithm>

#include "core/embedded.hpp"
#include "editor/adding.hpp"
#include "editor/display_layout.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/queries.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/behaviours/front.hpp"
#include "sim/behaviours/path.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

/// A selected behaviour stands for its parent.
Spatial* ownerFor(Node& selected) {
  return (actsOnParent(selected.type()) ? selected.parent() : &selected)->as<Spatial>();
}

/// The length of the longest side of its box.
float sizeOf(const Spatial& node) {
  const Box box = boundsOf(node);
  return box.empty() ? 1 : std::max({box.size().x, box.size().y, box.size().z, 0.1F});
}

/// So far back that all of `owner` is in the picture.
Result<> fitCamera(Spatial& camera, const Spatial& owner) {
  const float size = std::min(std::ceil(sizeOf(owner)), 1e4F);
  const Box box = boundsOf(owner);
  const float top = box.empty() ? 0 : std::clamp(box.max.z - owner.world()[3].z, 0.0F, size);
  const Vec3 offset(0, -2.5F * size, 0.75F * size);
  for (const auto& [name, value] : {std::pair{"distance", -offset.y},
                                    {"height", offset.z},
                                    {"focusHeight", std::round(top * 10) / 10},
                                    {"nearClip", size / 10},
                                    {"farClip", 6000.0F}}) {
    HANGAR_TRY(camera.set(name, value));
  }
  const Vec3 scale = glm::max(glm::abs(owner.local().scale), 1e-3F);
  const Vec3 behind = frontOf(owner) * offset;
  return camera.setLocal({(behind + kUp * top) / scale, facing(-behind)});
}

/// One that does something from the start.
Result<NodePtr> newBehaviour(const NodeType& type, const Spatial* owner) {
  NodePtr node = type.create();
  HANGAR_TRY(node->set("name", std::string(type.name)));
  if (node->as<Script>() != nullptr) {
    HANGAR_TRY(node->set("source", std::string(embeddedFile("scripts/new.lua"))));
  } else if (auto* camera = node->as<FollowCamera>()) {
    HANGAR_TRY(fitCamera(*camera, *owner));
  } else if (node->as<Driver>() != nullptr) {
    HANGAR_TRY(node->set("designSpeed", owner->as<Unit>() != nullptr));
  } else if (node->as<Path>() != nullptr) {
    const Vec3 reach =
        3 * std::ceil(sizeOf(*owner)) / glm::max(glm::abs(owner->local().scale), 1e-3F);
    for (const Vec3 corner : {Vec3(0), kForward, kForward + kRight, kRight}) {
      placeNew(*node, "Waypoint", text("Waypoint {}", node->children().size() + 1),
               {{"position", frontOf(*owner) * glm::min(corner * reach, 1e6F)}});
    }
  }
  return node;
}

/// Null unless the primary node is one that can walk, or one of its behaviours.
const Model* drivable(Editor& editor) {
  Node* const selected = editor.scene().node(editor.selection().primary());
  Spatial* const owner = selected != nullptr ? ownerFor(*selected) : nullptr;
  const Unit* unit = owner != nullptr ? owner->as<Unit>() : nullptr;
  if (unit != nullptr && (unit->design() == nullptr || !unit->design()->isMobile())) return nullptr;
  const Model* model = owner != nullptr ? owner->as<Model>() : nullptr;
  if (model == nullptr || unit != nullptr || childOf<Driver>(*owner) != nullptr) return model;
  const model::Mesh* mesh = model->mesh();
  return mesh != nullptr && (mesh->frameCount > 1 || !mesh->clips.empty()) ? model : nullptr;
}

template <class T>
Result<Node*> ensureChild(Spatial& owner) {
  if (T* found = childOf<T>(owner)) return found;
  const NodePtr made = HANGAR_TRY(newBehaviour(T::nodeType(), &owner));
  HANGAR_TRY(owner.scene()->canAdd(*made, owner));
  owner.add(made);
  return made.get();
}

}  // namespace

bool actsOnParent(const NodeType& type) {
  return type.base == &Behaviour::nodeType() || &type == &FollowCamera::nodeType();
}

Result<> addBehaviour(Editor& editor, const NodeType& type) {
  std::vector<Spatial*> owners;
  for (const NodeId id : editor.selection().ids()) {
    Spatial* const owner = ownerFor(*editor.scene().node(id));
    if (owner != nullptr && !std::ranges::contains(owners, owner)) owners.push_back(owner);
  }
  if (owners.empty() && &type == &Script::nodeType()) owners.push_back(nullptr);
  if (owners.empty()) return fail(Fault::BadRequest, "first select what the {} is for", type.name);

  Transaction edit = editor.history().begin(text("Add {}", type.name));
  std::vector<NodeId> added;
  for (const Spatial* owner : owners) {
    const NodePtr node = HANGAR_TRY(newBehaviour(type, owner));
    HANGAR_TRY(edit.place(node, owner != nullptr ? owner->id() : 0));
    added.push_back(node->id());
  }
  editor.selection().set(added);
  edit.commit();
  return {};
}

Result<> makeDrivable(Transaction& edit, const Spatial& owner) {
  const NodePtr driver = HANGAR_TRY(newBehaviour(Driver::nodeType(), &owner));
  HANGAR_TRY(edit.place(driver, owner.id()));
  const NodePtr camera = HANGAR_TRY(newBehaviour(FollowCamera::nodeType(), &owner));
  HANGAR_TRY(edit.place(camera, owner.id()));
  RenderConfig config = edit.scene().renderConfig();
  if (config.viewports.empty()) addViewport(config, "Game");
  cameraOf(config, config.viewports.front()) = camera->id();
  return edit.setRenderConfig(std::move(config));
}

Result<> drive(Editor& editor, NodeId model) {
  if (HANGAR_TRY(editableNode(editor.scene(), model))->as<Spatial>() == nullptr) {
    return fail(Fault::BadRequest, "only a node with a place can be driven");
  }
  HANGAR_TRY(editor.engine().game().play());
  Scene& copy = editor.scene();
  Spatial& driven = *copy.node(model)->as<Spatial>();
  const Node* own = HANGAR_TRY(ensureChild<Driver>(driven));
  for (Driver* driver : copy.tree().listed<Driver>())
    HANGAR_TRY(driver->set("enabled", driver == own));

  RenderConfig config = copy.renderConfig();
  if (config.viewports.empty()) addViewport(config, "Game");
  cameraOf(config, config.viewports.front()) = HANGAR_TRY(ensureChild<FollowCamera>(driven))->id();
  HANGAR_TRY(copy.setRenderConfig(std::move(config)));
  editor.handKeysToGame();
  return {};
}

void addBehaviourCommands(Editor& editor) {
  editor.commands().add({.id = "game.drive",
                         .label = "Drive This Unit",
                         .menu = "Game",
                         .section = "drive",
                         .icon = "gamepad-2",
                         .help = "Plays, with WASD driving the selection and the mouse its turret.",
                         .inInspector = true,
                         .run = [&editor] { return drive(editor, drivable(editor)->id()); },
                         .enabled = [&editor] { return drivable(editor) != nullptr; }});
  editor.commands().add({.id = "view.colliders",
                         .label = "All Colliders",
                         .menu = "View",
                         .section = "models",
                         .icon = "weight",
                         .help = "Otherwise only triggers and those of the selection show.",
                         .run =
                             [&editor] {
                               editor.view().showsAllColliders = !editor.view().showsAllColliders;
                               return Result<>();
                             },
                         .checked = [&editor] { return editor.view().showsAllColliders; }});
}

}  // namespace hangar
