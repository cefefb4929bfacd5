#include "mission/editing/commands.hpp"

#include "editor/ground/sculpting.hpp"
#include "mission/editing/edits.hpp"
#include "mission/editing/new_mission.hpp"
#include "mission/nodes/mission.hpp"

namespace hangar {

void addMissionCommands(Editor& editor) {
  const auto add = [&editor](Command command, Result<> (*operation)(Editor&)) {
    command.section = "mission";
    command.run = [&editor, operation] { return operation(editor); };
    command.enabled = [&editor] { return Mission::of(editor.scene()) != nullptr; };
    editor.commands().add(std::move(command));
  };
  editor.commands().add(
      {.id = "mission.create",
       .label = "New Mission from This Map",
       .menu = "File",
       .section = "new",
       .icon = "flag",
       .help = "Adds a player with a hero, an enemy and a sky, ready to play and to export.",
       .run =
           [&editor] {
             createMission(editor, editor.scene().name()).then([&editor](const Result<>& made) {
               if (editor.report(made))
                 editor.inform(tr(
                     "It is a mission now. Press Play to drive the hero, and see the Logic tab for "
                     "how it is won."));
             });
             return Result<>();
           },
       .enabled =
           [&editor] {
             return Mission::of(editor.scene()) == nullptr && workedTerrain(editor) != nullptr;
           }});

  add({.id = "add.clan",
       .label = "Clan",
       .menu = "Add",
       .icon = "shield",
       .help = "Another side in a mission."},
      addClan);
  add({.id = "add.region",
       .label = "Region",
       .menu = "Add",
       .icon = "pentagon",
       .help = "An area that a mission's scripts can test. Duplicate a corner to add one."},
      addRegion);
  add({.id = "add.zone",
       .label = "Wildlife Zone",
       .menu = "Add",
       .icon = "circle-dot",
       .help = "A place that a mission's animals migrate to."},
      addZone);
  add({.id = "add.deposit",
       .label = "Ore Deposit",
       .menu = "Add",
       .icon = "gem",
       .help = "A place for a mine in a mission."},
      addDeposit);
}

}  // namespace hangar
