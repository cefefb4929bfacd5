#include "editor/ground/ground_commands.hpp"

#include "editor/ground/map_export.hpp"
#include "editor/ground/sculpting.hpp"

namespace hangar {

void addGroundCommands(Editor& editor) {
  const auto hasGround = [&editor] { return workedTerrain(editor) != nullptr; };
  editor.commands().add({.id = "ground.exportHeights",
                         .label = "Export Height Map",
                         .menu = "File",
                         .section = "export",
                         .icon = "mountain",
                         .help = "The ground as a 16-bit grey PNG.",
                         .run = [&editor] { return downloadHeightMap(editor); },
                         .enabled = hasGround});
  editor.commands().add({.id = "ground.exportMap",
                         .label = "Export Map for the Game",
                         .menu = "File",
                         .section = "export",
                         .icon = "map",
                         .help = "The map's files alone. A mission's export has them too.",
                         .run = [&editor] { return downloadMap(editor); },
                         .enabled = hasGround});
  editor.commands().add({.id = "ground.revert",
                         .label = "Revert Map",
                         .menu = "Edit",
                         .section = "ground",
                         .icon = "rotate-ccw",
                         .help = "Takes back all that was changed of one of the game's maps.",
                         .run = [&editor] { return revertTerrain(editor); },
                         .enabled =
                             [&editor] {
                               const Terrain* terrain = workedTerrain(editor);
                               return terrain != nullptr && terrain->isShaped() &&
                                      !terrain->isOwn();
                             }});
}

}  // namespace hangar
