#pragma once

#include <memory>
#include <vector>

#include "ui/assets/asset_actions.hpp"
#include "ui/command_palette.hpp"
#include "ui/layout.hpp"
#include "ui/panel.hpp"
#include "ui/picture_dialogue.hpp"
#include "ui/shortcut_sheet.hpp"

namespace hangar {
class Editor;
class Surface;
}  // namespace hangar

namespace hangar::ui {

/// All that the editor's canvas shows: the menu bar, the panels in their docks, and the dialogues.
class Workbench {
 public:
  /// Adds the commands of the interface to the editor's.
  Workbench(Editor& editor, Surface& surface);

  void draw();
  void observe(Event& event);
  bool inGesture() const;

 private:
  template <class T, class... Args>
  T& add(Dock& dock, Args&... args);
  void addPanelCommands();

  Editor& editor_;
  AssetFocus focus_;
  std::uint64_t selectionRevision_ = 0;
  std::vector<std::unique_ptr<Panel>> panels_;
  Layout layout_;
  CommandPalette palette_;
  ShortcutSheet sheet_;
  PictureDialogue picture_;
};

}  // namespace hangar::ui
