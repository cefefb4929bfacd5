#include "mission/editing/commands.hpp"

#include "editor/ground/sculpting.hpp"
#include "mission/editing/edits.hpp"
#include "mission/editing/exporting.hpp"
#include "mission/editing/new_mission.hpp"
#include "mission/nodes/mission.hpp"

namespace hangar {
namespace {

template <Packaging kPackaging>
Result<> downloadZip(Editor& editor) {
  return downloadMissionZip(editor, kPackaging);
}

}  // namespace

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
                 editor.inform(
                     "It is a mission now. Press Play to drive the hero, and see the Logic tab for "
                     "how it is won.");
             });
             return Result<>();
           },
       .enabled =
           [&editor] {
             return Mission::of(editor.scene()) == nullptr && workedTerrain(editor) != nullptr;
           }});
  add({.id = "mission.export",
       .label = "Export data.tma",
       .menu = "File",
       .icon = "download",
       .help = "The mission file alone."},
      downloadMission);
  add({.id = "mission.zip",
       .label = "Export Zip in Place",
       .menu = "File",
       .icon = "file-archive",
       .help = "Unpacked in the game's folder, it replaces this mission."},
      downloadZip<Packaging::InPlace>);
  add({.id = "mission.zipNew",
       .label = "Export as New Mission",
       .menu = "File",
       .icon = "folder-plus",
       .help =
           "Unpacked in the game's folder, it adds a mission, under the name in its Folder field."},
      downloadZip<Packaging::NewMission>);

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
