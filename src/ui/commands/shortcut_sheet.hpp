#pragma once

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// Every shortcut of the command table, and the gestures of the mouse.
class ShortcutSheet {
 public:
  /// Adds the command that opens it.
  explicit ShortcutSheet(Editor& editor);

  void draw();

 private:
  Editor& editor_;
  bool opening_ = false;
};

}  // namespace hangar::ui
