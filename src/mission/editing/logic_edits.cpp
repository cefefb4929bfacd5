#include "mission/editing/logic_edits.hpp"

#include <algorithm>

#include "editor/behaviour_commands.hpp"
#include "editor/document/operations.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "mission/logic/build.hpp"
#include "mission/logic/sentence.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/rules/logic_rules.hpp"
#include "parkan/assembly.hpp"
#include "scene/queries.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/destroying.hpp"

namespace hangar {
namespace {

std::vector<Node*> ofItsType(Scene& scene, const Node& like) {
  std::vector<Node*> all = scene.tree().listed<Node>();
  std::erase_if(all, [&](const Node* node) { return &node->type() != &like.type(); });
  return all;
}

Result<> addWithItsKind(Editor& editor, const NodePtr& node, std::string_view group,
                        const std::function<Result<>(Transaction&)>& finish = {}) {
  Transaction edit = editor.history().begin(text("Add {}", node->name()));
  HANGAR_TRY(adoptTexts(edit));
  UniqueNames names;
  for (const Node* other : ofItsType(editor.scene(), *node)) names.reserve(other->name());
  HANGAR_TRY(node->set("name", names.take(node->name())));
  HANGAR_TRY(placeWithItsKind(edit, node, group));
  if (finish) HANGAR_TRY(finish(edit));
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

Result<> takeView(Transaction& edit, Editor& editor, const BriefingShot& shot) {
  const EditorCamera& view = editor.view().camera();
  const Spatial* space = Spatial::spaceOf(shot.parent());
  const auto hit = raycast(editor.scene(), {view.viewpoint.eye, view.viewpoint.forward()});
  HANGAR_TRY(edit.set(shot.id(), "distance", std::clamp(hit ? glm::distance(hit->point, view.viewpoint.eye) : view.focusDistance, 1.0F, 1e5F)));
  if (space == nullptr) return edit.setLocal(shot.id(), {view.viewpoint.eye, view.viewpoint.rotation});
  return edit.setLocal(shot.id(), {transformPoint(glm::inverse(space->world()), view.viewpoint.eye),
                                   glm::inverse(space->worldRotation()) * view.viewpoint.rotation});
}

/// What a click means for a blank of that type; 0 if nothing.
NodeId meantBy(Scene& scene, NodeId clicked, const Ray& ray, std::string_view type) {
  for (const Node* node = clicked != 0 ? scene.node(clicked) : nullptr; node != nullptr; node = node->parent()) {
    const auto* object = node->as<MissionObject>();
    if (object != nullptr && object->isScenery()) break;
    if (node->type().name == type) return node->id();
    if (object != nullptr && type == "Clan") return object->ownerId();
  }
  const auto hit = type == "Region" ? raycast(scene, ray) : std::nullopt;
  const Region* smallest = nullptr;
  for (const Region* region : scene.tree().listed<Region>()) {
    if (!hit || !region->contains(hit->point)) continue;
    if (smallest == nullptr || region->middle().radius < smallest->middle().radius) smallest = region;
  }
  return smallest != nullptr ? smallest->id() : 0;
}

std::vector<MissionObject*> selectedObjects(Editor& editor) {
  std::vector<MissionObject*> objects;
  if (editor.engine().game().state() == GameState::Editing) return objects;
  for (const NodeId id : editor.selection().ids()) {
    Node* node = editor.scene().node(id);
    auto* object = node != nullptr ? node->as<MissionObject>() : nullptr;
    if (object != nullptr && !object->isScenery()) objects.push_back(object);
  }
  return objects;
}

Result<> destroySelection(Editor& editor) {
  editor.history().cancel();
  for (auto left = selectedObjects(editor); !left.empty(); left = selectedObjects(editor)) destroy(editor.scene(), *left.back());
  editor.selection().prune(editor.scene());
  return {};
}

/// For the player, or from the player for the next clan.
Result<> captureSelection(Editor& editor) {
  const std::vector<Clan*> clans = editor.scene().tree().listed<Clan>();
  if (clans.size() < 2) return fail(Fault::BadRequest, "there is no other clan to capture it");
  const auto foe = std::ranges::find(clans.begin() + 1, clans.end(), parkan::Stance::Hostile,
                                     [&](const Clan* clan) { return clan->stanceTowards(clans.front()->id()); });
  Transaction edit = editor.history().begin("Capture");
  for (const MissionObject* object : selectedObjects(editor)) {
    const Clan* taker = object->owner() != clans.front() ? clans.front() : foe != clans.end() ? *foe : clans[1];
    HANGAR_TRY(edit.set(object->id(), "owner", NodeRef{taker->id()}));
  }
  edit.commit();
  return {};
}

Result<> testMission(Editor& editor) {
  const Node* hero = heroOf(editor.scene());
  if (hero == nullptr || !editor.scene().tree().listed<Driver>().empty()) return editor.engine().game().play();
  return drive(editor, hero->id());
}

}  // namespace

const Node* heroOf(Scene& scene) {
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  for (const MissionObject* object : scene.tree().listed<MissionObject>()) {
    if (!clans.empty() && object->owner() == clans.front() && object->role() == parkan::Assembly::kHero) return object;
  }
  return nullptr;
}

Result<> placeWithItsKind(Transaction& edit, const NodePtr& node, std::string_view group) {
  const std::vector<Node*> others = ofItsType(edit.scene(), *node);
  if (!others.empty()) return edit.place(node, others.back()->parent()->id(), others.back()->indexInParent() + 1);
  for (const NodePtr& top : edit.scene().root().children()) {
    if (top->name() == group && isGroup(*top)) return edit.place(node, top->id());
  }
  const NodePtr made = make<Spatial>(std::string(group));
  HANGAR_TRY(edit.place(made, 0));
  return edit.place(node, made->id());
}

Result<> addObjective(Editor& editor) { return addWithItsKind(editor, make<Objective>("Objective"), "Objectives"); }

Result<> addTrigger(Editor& editor) { return addWithItsKind(editor, make<Trigger>("Trigger"), "Triggers"); }

Result<> addShot(Editor& editor) {
  const auto shot = make<BriefingShot>("Shot");
  const auto* selected = editor.scene().node(editor.selection().primary())->as<BriefingShot>();
  return addWithItsKind(editor, shot, "Briefing", [&](Transaction& edit) -> Result<> {
    if (selected != nullptr) HANGAR_TRY(edit.place(shot, selected->parent()->id(), selected->indexInParent() + 1));
    return takeView(edit, editor, *shot);
  });
}

Result<> setShotFromView(Editor& editor, const BriefingShot& shot) {
  Transaction edit = editor.history().begin(text("Set {} from the view", shot.name()));
  HANGAR_TRY(takeView(edit, editor, shot));
  edit.commit();
  return {};
}

Result<NodeId> addClause(Editor& editor, const Trigger& trigger, const NodeType& type, std::string_view kind) {
  Scene& scene = editor.scene();
  const NodePtr clause = type.create();
  HANGAR_TRY(clause->set("name", namesBelow(trigger).take(type.name)));
  HANGAR_TRY(clause->set("kind", std::string(kind)));
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  if (kind == "captured" && !clans.empty()) HANGAR_TRY(clause->set("clan", NodeRef{clans.front()->id()}));
  if (const auto objectives = Objective::allIn(scene); kind.ends_with("Objective") && objectives.size() == 1) {
    HANGAR_TRY(clause->set("objective", NodeRef{objectives.front()->id()}));
  }
  if (const Offer messages = messagesOf(trigger); kind == "message" && !messages.choices.empty()) {
    std::ignore = clause->set("message", messages.choices.front().value);
  }
  Transaction edit = editor.history().begin(text("Add {}", type.name));
  const std::vector<const Action*> actions = trigger.clauses<Action>();
  const bool leads = clause->as<Condition>() != nullptr && !actions.empty();
  HANGAR_TRY(edit.place(clause, trigger.id(), leads ? actions.front()->indexInParent() : Node::kLast));
  edit.commit();
  return clause->id();
}

Result<NodeId> scriptAsText(Editor& editor, const Clan& clan) {
  if (const auto* own = childOf<ClanScript>(clan)) return own->id();
  Transaction edit = editor.history().begin(text("Open the script of {}", clan.name()));
  HANGAR_TRY(adoptTexts(edit));
  const NodePtr script = make<ClanScript>("Script");
  const std::string source = HANGAR_TRY(logicOf(editor.scene())->textOfFile(clan));
  HANGAR_TRY(script->set("source", source));
  HANGAR_TRY(edit.place(script, clan.id(), 0));
  edit.commit();
  return script->id();
}

Result<> shiftAmongItsKind(Editor& editor, const Node& node, bool earlier) {
  std::vector<Node*> all = ofItsType(editor.scene(), node);
  if (const auto* objective = node.as<Objective>()) {
    std::erase_if(all, [&](const Node* other) { return other->as<Objective>()->isBonus() != objective->isBonus(); });
  }
  const auto place = std::ranges::find(all, &node) - all.begin() + (earlier ? 0 : 1);
  if (place == 0 || place == std::ssize(all)) return {};
  const Node& ahead = *all[place - 1];
  Transaction edit = editor.history().begin(text("Move {}", node.name()));
  if (all[place]->parent() != ahead.parent()) HANGAR_TRY(reparent(edit, *all[place], *ahead.parent()));
  HANGAR_TRY(edit.place(all[place]->shared_from_this(), ahead.parent()->id(), ahead.indexInParent()));
  edit.commit();
  return {};
}

bool canBePicked(const Property& blank) {
  return blank.hints.refersTo == "MissionObject" || blank.hints.refersTo == "Region" || blank.hints.refersTo == "Clan";
}

Result<> fillBlank(Editor& editor, const Clause& clause, const Property& blank, NodeId node) {
  Value value = NodeRef{node};
  if (std::holds_alternative<ValueList>(blank.initial)) {
    std::vector<NodeRef> list = clause.objects();
    if (std::erase(list, NodeRef{node}) == 0) list.push_back({node});
    std::erase_if(list, [&](NodeRef each) { return editor.scene().node(each.id) == nullptr; });
    value = ValueList{{list.begin(), list.end()}};
  }
  return setProperty(editor.document(), std::array{clause.id()}, blank.name, value);
}

void pickForBlank(Editor& editor, NodeId id, const Property& blank) {
  const std::string_view type = blank.hints.refersTo;
  const std::string_view what = type == "Region" ? "inside a region" : type == "Clan" ? "something of that clan" : "a unit or a building";
  editor.picker = {.node = id, .property = blank.name, .prompt = text("Click {} in the Scene view", what),
                   .take = [&editor, id, &blank](NodeId clicked, const Ray& ray) {
                     const NodeId meant = meantBy(editor.scene(), clicked, ray, blank.hints.refersTo);
                     const Node* clause = editor.scene().node(id);
                     if (meant == 0 && clause != nullptr) return;
                     editor.picker.reset();
                     if (clause != nullptr && editor.report(fillBlank(editor, *clause->as<Clause>(), blank, meant))) pickForEmptyBlanks(editor, id);
                   }};
}

void pickForEmptyBlanks(Editor& editor, NodeId clause) {
  for (const Phrase& phrase : phrasesOf(*editor.scene().node(clause)->as<Clause>())) {
    if (!phrase.lack.empty() && canBePicked(*phrase.blank)) return pickForBlank(editor, clause, *phrase.blank);
  }
}

void addLogicCommands(Editor& editor) {
  const auto inMission = [&editor] { return Mission::of(editor.scene()) != nullptr; };
  const auto hasObjects = [&editor] { return !selectedObjects(editor).empty(); };
  const auto selectedShot = [&editor] {
    const Node* node = editor.scene().node(editor.selection().primary());
    return node != nullptr ? node->as<BriefingShot>() : nullptr;
  };
  const auto add = [&editor](Command command, const std::function<Result<>(Editor&)>& run, std::function<bool()> enabled) {
    command.section = "logic";
    command.run = [&editor, run] { return run(editor); };
    command.enabled = std::move(enabled);
    editor.commands().add(std::move(command));
  };
  add({.id = "add.objective", .label = "Objective", .menu = "Add", .icon = "list-checks", .help = Objective::nodeType().help}, addObjective, inMission);
  add({.id = "add.trigger", .label = "Trigger", .menu = "Add", .icon = "zap", .help = Trigger::nodeType().help}, addTrigger, inMission);
  add({.id = "add.shot", .label = "Briefing Shot", .menu = "Add", .icon = "video", .help = "A waypoint of the briefing, where the Scene view is."},
      addShot, inMission);
  add({.id = "shot.fromView", .label = "Set from This View", .menu = "Edit", .icon = "focus",
       .help = "Moves the briefing shot to where the Scene view is.", .inInspector = true},
      [selectedShot](Editor& user) { return setShotFromView(user, *selectedShot()); }, [selectedShot] { return selectedShot() != nullptr; });
  add({.id = "mission.test", .label = "Test Mission", .menu = "Game", .icon = "play", .help = "Plays, with WASD driving the hero."}, testMission,
      [&editor, inMission] { return inMission() && editor.engine().game().state() == GameState::Editing; });
  add({.id = "game.destroy", .label = "Destroy", .menu = "Game", .icon = "flame", .help = "In Play: as if it had been shot to pieces.", .inInspector = true},
      destroySelection, hasObjects);
  add({.id = "game.capture", .label = "Capture", .menu = "Game", .icon = "flag",
       .help = "In Play: the player takes it, or an enemy takes it from the player.", .inInspector = true},
      captureSelection, hasObjects);
}

}  // namespace hangar
