#pragma once

namespace hangar {

class Editor;

/// Those that export and revert a map. The interface adds the one that makes it.
void addGroundCommands(Editor& editor);

}  // namespace hangar
