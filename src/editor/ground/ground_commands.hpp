#pragma once

namespace hangar {

class Editor;

/// The commands that export and revert a map. The interface adds the command that creates a map.
void addGroundCommands(Editor& editor);

}  // namespace hangar
