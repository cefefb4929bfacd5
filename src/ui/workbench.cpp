#include "ui/workbench.hpp"

#include <algorithm>

#include "editor/editor.hpp"
#include "ui/assets/assets_panel.hpp"
#include "ui/assets/check_panel.hpp"
#include "ui/assets/mods_panel.hpp"
#include "ui/assets/preview_panel.hpp"
#include "ui/console_panel.hpp"
#include "ui/displays_panel.hpp"
#include "ui/frame_panel.hpp"
#include "ui/hierarchy_panel.hpp"
#include "ui/history_panel.hpp"
#include "ui/inspector_panel.hpp"
#include "ui/menus.hpp"
#include "ui/mission/mission_rows.hpp"
#include "ui/mission/missions_panel.hpp"
#include "ui/mission/problems_panel.hpp"
#include "ui/project/files_panel.hpp"
#include "ui/project/project_panel.hpp"
#include "ui/scene_view_panel.hpp"
#include "ui/statistics_panel.hpp"
#include "ui/widgets.hpp"

namespace hangar::ui {

template <class T, class... Args>
T& Workbench::add(Dock& dock, Args&... args) {
  dock.panels.push_back(panels_.emplace_back(std::make_unique<T>(editor_, args...)).get());
  panels_.back()->wanted.connect(*panels_.back(), [&dock, index = dock.panels.size() - 1] {
    dock.open = true;
    dock.current = index;
  });
  return static_cast<T&>(*panels_.back());
}

Workbench::Workbench(Editor& editor, Surface& surface)
    : editor_(editor), palette_(editor), sheet_(editor), picture_(editor) {
  auto& hierarchy = add<HierarchyPanel>(layout_.left);
  add<ProjectPanel>(layout_.left, focus_);
  add<SceneViewPanel>(layout_.centre, surface);
  add<InspectorPanel>(layout_.right, drawMissionRows);
  auto& preview = add<PreviewPanel>(layout_.right, focus_);
  add<AssetsPanel>(layout_.bottom, focus_);
  add<MissionsPanel>(layout_.bottom);
  add<ProblemsPanel>(layout_.bottom);
  add<ConsolePanel>(layout_.bottom);
  add<DisplaysPanel>(layout_.bottom);
  add<HistoryPanel>(layout_.bottom);
  add<StatisticsPanel>(layout_.bottom);
  add<FramePanel>(layout_.bottom, focus_);
  add<FilesPanel>(layout_.bottom, focus_);
  add<ModsPanel>(layout_.bottom, focus_);
  add<CheckPanel>(layout_.bottom, focus_);

  // The right side shows whichever was chosen last, an asset or nodes.
  focus_.chosen.connect(preview, [this] { layout_.right.current = 1; });

  editor.commands().add({.id = "edit.rename",
                         .label = "Rename",
                         .menu = "Edit",
                         .section = "nodes",
                         .icon = "pencil",
                         .shortcuts = {{"F2"}},
                         .run =
                             [this, &hierarchy] {
                               layout_.left.open = true;
                               layout_.left.current = 0;
                               hierarchy.rename(editor_.selection().primary());
                               return Result<>();
                             },
                         .enabled = [&editor] { return !editor.selection().empty(); }});
  addPanelCommands();
}

void Workbench::addPanelCommands() {
  static constexpr float kWideInspector = 560;
  for (Dock* dock : {&layout_.left, &layout_.right, &layout_.bottom}) {
    for (std::size_t index = 0; index < dock->panels.size(); ++index) {
      const std::string_view title = dock->panels[index]->title();
      const auto showing = [dock, index] { return dock->open && dock->current == index; };
      editor_.commands().add({.id = "panel." + asciiLower(title),
                              .label = std::string(title),
                              .menu = "Window",
                              .section = dock == &layout_.bottom ? "strip" : "sides",
                              .run =
                                  [dock, index, showing] {
                                    dock->open = !showing();
                                    dock->current = index;
                                    return Result<>();
                                  },
                              .checked = showing});
    }
  }
  const auto wide = [this] { return layout_.right.extent >= kWideInspector; };
  editor_.commands().add({.id = "panel.wideInspector",
                          .label = "Wide Inspector",
                          .menu = "Window",
                          .icon = "maximize-2",
                          .help = "Makes room for a script.",
                          .run =
                              [this, wide] {
                                layout_.right.extent =
                                    wide() ? std::nullopt : std::optional(kWideInspector);
                                layout_.right.open = true;
                                return Result<>();
                              },
                          .checked = wide});
  editor_.commands().add({.id = "panel.reset",
                          .label = "Reset Layout",
                          .menu = "Window",
                          .icon = "layout-dashboard",
                          .run = [this] {
                            layout_.reset();
                            return Result<>();
                          }});
}

void Workbench::draw() {
  const Selection& selection = editor_.selection();
  if (std::exchange(selectionRevision_, selection.revision()) != selection.revision() &&
      !selection.empty()) {
    layout_.right.current = 0;
  }
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  {
    const auto style = ScopedStyle()
                           .set(ImGuiStyleVar_WindowPadding, ImVec2(0, 0))
                           .set(ImGuiStyleVar_WindowRounding, 0.0F)
                           .set(ImGuiStyleVar_FramePadding, px(8, 6));
    // No background: every pixel belongs to something, and drawing it twice is slow without a GPU.
    ImGui::Begin("workbench", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  }
  const ImVec2 belowMenus = ImGui::GetCursorScreenPos();
  drawMenuBar(editor_);
  layout_.draw(belowMenus, ImGui::GetIO().DisplaySize);
  palette_.draw();
  sheet_.draw();
  picture_.draw();
  ImGui::End();
}

void Workbench::observe(Event& event) {
  for (const auto& panel : panels_) panel->observe(event);
}

bool Workbench::inGesture() const { return std::ranges::any_of(panels_, &Panel::inGesture); }

}  // namespace hangar::ui
