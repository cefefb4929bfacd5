#pragma once

#include <memory>
#include <vector>

#include "editor/scene_view/scene_views.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/commands/command_palette.hpp"
#include "ui/commands/shortcut_sheet.hpp"
#include "ui/ground/new_map_dialogue.hpp"
#include "ui/layout/dock_view.hpp"
#include "ui/layout/panel.hpp"
#include "ui/layout/preferences.hpp"
#include "ui/mission/export_dialogue.hpp"
#include "ui/project/new_project_dialogue.hpp"
#include "ui/scene_view/picture_dialogue.hpp"

namespace hangar {
class PageApi;
class Surface;
}  // namespace hangar

namespace hangar::ui {

/// All that the editor's canvas shows: the menu bar, the panels in their docks, and the dialogues.
class Workbench {
 public:
  /// Adds the commands of the interface to the editor's, and its calls to the page's.
  Workbench(Editor& editor, PageApi& api, Surface& surface);

  void draw();
  void observe(Event& event);
  bool inGesture() const;
  /// Has the page store the layout and the settings, if they have changed.
  void keepPreferences() { preferences_.keep(); }

 private:
  template <class T, class... Args>
  T& add(Args&&... args);
  void addPanelCommands();

  Editor& editor_;
  AssetFocus focus_;
  std::uint64_t selectionRevision_ = 0;
  SceneViews views_;
  std::vector<std::unique_ptr<Panel>> panels_;
  Layout layout_;
  DockView docks_{layout_};
  Preferences preferences_;
  CommandPalette palette_;
  ShortcutSheet sheet_;
  PictureDialogue picture_;
  NewMapDialogue newMap_;
  ExportDialogue export_;
  NewProjectDialogue newProject_;
  Tool tool_ = Tool::Move;  ///< As of the last frame.
};

}  // namespace hangar::ui
