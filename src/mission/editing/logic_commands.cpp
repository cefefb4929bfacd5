#include <algorithm>

#include "editor/commands/behaviour_commands.hpp"
#include "mission/editing/commands.hpp"
#include "mission/editing/logic_edits.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "mission/nodes/objective.hpp"
#include "node/node_type.hpp"
#include "parkan/unit/assembly.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/destroying.hpp"

namespace hangar {
namespace {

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
  for (auto left = selectedObjects(editor); !left.empty(); left = selectedObjects(editor))
    destroy(editor.scene(), *left.back());
  editor.selection().prune(editor.scene());
  return {};
}

/// Gives the selected objects to the player. Those that the player already owns go to the first
/// hostile clan, or else to the second clan.
Result<> captureSelection(Editor& editor) {
  const std::vector<Clan*> clans = editor.scene().tree().listed<Clan>();
  if (clans.size() < 2) return fail(Fault::BadRequest, "there is no other clan to capture it");
  const auto foe =
      std::ranges::find(clans.begin() + 1, clans.end(), parkan::Stance::Hostile,
                        [&](const Clan* clan) { return clan->stanceTowards(clans.front()->id()); });
  Transaction edit = editor.history().begin(tr("Capture"));
  for (const MissionObject* object : selectedObjects(editor)) {
    const Clan* taker = object->owner() != clans.front() ? clans.front()
                        : foe != clans.end()             ? *foe
                                                         : clans[1];
    HANGAR_TRY(edit.set(object->id(), "owner", NodeRef{taker->id()}));
  }
  edit.commit();
  return {};
}

/// The unit that the player starts as, or null.
const Node* heroOf(Scene& scene) {
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  for (const MissionObject* object : scene.tree().listed<MissionObject>()) {
    if (!clans.empty() && object->owner() == clans.front() &&
        object->role() == parkan::Assembly::kHero)
      return object;
  }
  return nullptr;
}

Result<> testMission(Editor& editor) {
  const Node* hero = heroOf(editor.scene());
  if (hero == nullptr || !editor.scene().tree().listed<Driver>().empty())
    return editor.engine().game().play();
  return drive(editor, hero->id());
}

}  // namespace

void addLogicCommands(Editor& editor) {
  const auto inMission = [&editor] { return Mission::of(editor.scene()) != nullptr; };
  const auto hasObjects = [&editor] { return !selectedObjects(editor).empty(); };
  const auto selectedShot = [&editor] {
    const Node* node = editor.scene().node(editor.selection().primary());
    return node != nullptr ? node->as<BriefingShot>() : nullptr;
  };
  const auto add = [&editor](Command command, const std::function<Result<>(Editor&)>& run,
                             std::function<bool()> enabled) {
    command.section = "logic";
    command.run = [&editor, run] { return run(editor); };
    command.enabled = std::move(enabled);
    editor.commands().add(std::move(command));
  };
  add({.id = "add.objective",
       .label = "Objective",
       .menu = "Add",
       .icon = "list-checks",
       .help = Objective::nodeType().help},
      addObjective, inMission);
  add({.id = "add.trigger",
       .label = "Trigger",
       .menu = "Add",
       .icon = "zap",
       .help = Trigger::nodeType().help},
      addTrigger, inMission);
  add({.id = "add.shot",
       .label = "Briefing Shot",
       .menu = "Add",
       .icon = "video",
       .help = "A waypoint of the briefing, where the Scene view is."},
      addShot, inMission);
  add(
      {.id = "shot.fromView",
       .label = "Set from This View",
       .menu = "Edit",
       .icon = "focus",
       .help = "Moves the briefing shot to where the Scene view is.",
       .inInspector = true},
      [selectedShot](Editor& user) { return setShotFromView(user, *selectedShot()); },
      [selectedShot] { return selectedShot() != nullptr; });
  add({.id = "mission.test",
       .label = "Test Mission",
       .menu = "Game",
       .icon = "play",
       .help = "Plays, with WASD driving the hero."},
      testMission, [&editor, inMission] {
        return inMission() && editor.engine().game().state() == GameState::Editing;
      });
  add({.id = "game.destroy",
       .label = "Destroy",
       .menu = "Game",
       .icon = "flame",
       .help = "In Play: as if it had been shot to pieces.",
       .inInspector = true},
      destroySelection, hasObjects);
  add({.id = "game.capture",
       .label = "Capture",
       .menu = "Game",
       .icon = "flag",
       .help = "In Play: the player takes it, or an enemy takes it from the player.",
       .inInspector = true},
      captureSelection, hasObjects);
}

}  // namespace hangar
