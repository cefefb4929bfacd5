#pragma once

namespace hangar {

class Editor;

/// Exporting a mission, and adding what only a mission has.
void addMissionCommands(Editor& editor);
void addLogicCommands(Editor& editor);

}  // namespace hangar
