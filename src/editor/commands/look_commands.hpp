#pragma once

namespace hangar {

class Editor;

/// The View menu's choices for how models and effects look. None of them is an edit.
void addLookCommands(Editor& editor);

}  // namespace hangar
