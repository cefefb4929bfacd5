#include "editor/commands/behaviour_commands.hpp"

#include <algorithm>

#include "editor/adding/adding.hpp"
#include "editor/adding/bundled_script.hpp"
#include "editor/adding/display_layout.hpp"
#include "editor/document/unique_names.hpp"
#include "editor/play/playing.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/queries.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/behaviours/front.hpp"
#include "sim/behaviours/path.hpp"
#include "sim/character/character.hpp"
#include "sim/script/script.hpp"

namespace hangar {
namespace {

/// The node that a behaviour command acts on: the selected node, or its parent if a behaviour is
/// selected.
Spatial* ownerFor(Node& selected) {
  return (actsOnParent(selected.type()) ? selected.parent() : &selected)->as<Spatial>();
}

/// The length of the longest side of the node's bounding box.
float sizeOf(const Spatial& node) {
  const Box box = boundsOf(node);
  return box.empty() ? 1 : std::max({box.size().x, box.size().y, box.size().z, 0.1F});
}

/// Places the camera far enough back to show all of `owner`.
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

/// Sizes the Character to `owner`'s geometry, with a third-person view. With no geometry it keeps
/// the first-person defaults.
Result<> fitCharacter(Node& character, const Spatial& owner) {
  const Box box = boundsOf(owner);
  if (box.empty()) return {};
  const auto tidy = [](float value) {
    return std::clamp(std::round(value * 100) / 100, 0.05F, 100.0F);
  };
  const float height = tidy(box.size().z);
  const float share = height / Walker().height;
  // Speeds scale by the square root, since a small figure still has to cross a full-size world.
  const float pace = std::sqrt(share);
  HANGAR_TRY(character.set("view", std::string("thirdPerson")));
  for (const auto& [name, value] :
       {std::pair{"height", height},
        {"radius", std::min({box.size().x, box.size().y, 0.6F * height}) / 2},
        {"stepHeight", 0.4F * share},
        {"distance", 5 * pace},
        {"speed", 4 * pace},
        {"runSpeed", 7 * pace},
        {"jumpHeight", 1.2F * pace}}) {
    HANGAR_TRY(character.set(name, tidy(value)));
  }
  return {};
}

/// Makes the camera for a Character, placed where it will be when Play starts.
Result<NodePtr> eyesFor(const Spatial& owner) {
  NodePtr camera = make<Camera>("Eyes");
  const Box box = boundsOf(owner);
  const float size = box.empty() ? 0 : box.size().z;
  const Vec3 place = box.empty() ? kUp * 1.65F : frontOf(owner) * Vec3(0, -3 * size, 1.8F * size);
  const Quat rotation = box.empty() ? kNoRotation : facing(kUp * size - place);
  HANGAR_TRY(camera->as<Spatial>()->setLocal(
      {place / glm::max(glm::abs(owner.local().scale), 1e-3F), rotation}));
  HANGAR_TRY(camera->set("fovDegrees", 65.0F));
  HANGAR_TRY(camera->set("nearClip", 0.08F));
  HANGAR_TRY(camera->set("farClip", 3000.0F));
  return camera;
}

RenderConfig lookingThrough(const Scene& scene, NodeId camera) {
  RenderConfig config = scene.renderConfig();
  if (config.viewports.empty()) addViewport(config, "Game");
  cameraOf(config, config.viewports.front()) = camera;
  return config;
}

/// Makes a behaviour with settings that have a visible effect at once.
Result<NodePtr> newBehaviour(const NodeType& type, const Spatial* owner) {
  NodePtr node = type.create();
  HANGAR_TRY(node->set("name", std::string(type.name)));
  if (node->as<Script>() != nullptr) {
    HANGAR_TRY(node->set("source", bundledScript("new.lua")));
  } else if (auto* camera = node->as<FollowCamera>()) {
    HANGAR_TRY(fitCamera(*camera, *owner));
  } else if (node->as<Character>() != nullptr) {
    HANGAR_TRY(fitCharacter(*node, *owner));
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

/// The model of the primary node, or of its parent if it is a behaviour. Null unless that model can
/// walk.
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

/// Makes an empty, detached Group to hold a Character. It is at the spawn point and faces the same
/// way as the view.
Result<NodePtr> newPlayer(Editor& editor) {
  NodePtr player = make<Spatial>(namesBelow(editor.scene().root()).take("Player"));
  const Vec3 ahead = unitOr({Vec2(editor.view().camera().viewpoint.forward()), 0}, kForward);
  HANGAR_TRY(player->as<Spatial>()->setLocal({spawnPoint(editor), facing(ahead)}));
  return player;
}

Result<> addCharacter(Editor& editor, Spatial* owner) {
  Transaction edit = editor.history().begin(tr("Add Character"));
  if (owner == nullptr) {
    const NodePtr player = HANGAR_TRY(newPlayer(editor));
    HANGAR_TRY(edit.place(player, 0));
    owner = player->as<Spatial>();
  }
  const NodePtr character = HANGAR_TRY(newBehaviour(Character::nodeType(), owner));
  HANGAR_TRY(edit.place(character, owner->id()));
  if (childOf<Camera>(*owner) == nullptr) {
    const NodePtr eyes = HANGAR_TRY(eyesFor(*owner));
    HANGAR_TRY(edit.place(eyes, owner->id()));
  }
  HANGAR_TRY(edit.setRenderConfig(lookingThrough(edit.scene(), childOf<Camera>(*owner)->id())));
  editor.selection().set({character->id()});
  edit.commit();
  return {};
}

/// Starts Play, in which a new Character is the only thing that the user steers.
Result<> walkHere(Editor& editor) {
  const NodePtr player = HANGAR_TRY(newPlayer(editor));
  HANGAR_TRY(editor.engine().game().play());
  Scene& copy = editor.scene();
  for (Driver* driver : copy.tree().listed<Driver>()) HANGAR_TRY(driver->set("enabled", false));
  for (Character* other : copy.tree().listed<Character>()) HANGAR_TRY(other->set("enabled", false));
  HANGAR_TRY(copy.canAdd(*player, copy.root()));
  copy.root().add(player);
  std::ignore = HANGAR_TRY(ensureChild<Character>(*player->as<Spatial>()));
  const NodePtr eyes = HANGAR_TRY(eyesFor(*player->as<Spatial>()));
  player->add(eyes);
  HANGAR_TRY(copy.setRenderConfig(lookingThrough(copy, eyes->id())));
  tellControls(editor);
  editor.handKeysToGame();
  return {};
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
  if (&type == &Character::nodeType())
    return addCharacter(editor, owners.empty() ? nullptr : owners.back());
  if (owners.empty() && &type == &Script::nodeType()) owners.push_back(nullptr);
  if (owners.empty())
    return fail(Fault::BadRequest, "first select what the {} is for", tr(type.name));

  Transaction edit = editor.history().begin(tr("Add {}", tr(type.name)));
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
  return edit.setRenderConfig(lookingThrough(edit.scene(), camera->id()));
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

  for (Character* other : copy.tree().listed<Character>()) HANGAR_TRY(other->set("enabled", false));

  const Node* camera = HANGAR_TRY(ensureChild<FollowCamera>(driven));
  HANGAR_TRY(copy.setRenderConfig(lookingThrough(copy, camera->id())));
  tellControls(editor);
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
  editor.commands().add({.id = "game.walk",
                         .label = "Walk Here",
                         .menu = "Game",
                         .section = "drive",
                         .icon = "person-standing",
                         .help = "Plays on foot: WASD to walk, the mouse to look, Space to jump.",
                         .run = [&editor] { return walkHere(editor); }});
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
