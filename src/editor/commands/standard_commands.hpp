#pragma once

namespace hangar {

class Editor;

/// Fills the File, Edit, Add and Game menus.
void addStandardCommands(Editor& editor);

}  // namespace hangar
