#include "ui/workbench.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "editor/editor.hpp"
#include "ui/assets/assets_panel.hpp"
#include "ui/assets/check_panel.hpp"
#include "ui/assets/mods_panel.hpp"
#include "ui/assets/preview_panel.hpp"
#include "ui/commands/manual.hpp"
#include "ui/commands/menus.hpp"
#include "ui/ground/ground_panel.hpp"
#include "ui/inspector/inspector_panel.hpp"
#include "ui/mission/logic_panel.hpp"
#include "ui/mission/mission_rows.hpp"
#include "ui/mission/missions_panel.hpp"
#include "ui/mission/problems_panel.hpp"
#include "ui/panels/console_panel.hpp"
#include "ui/panels/displays_panel.hpp"
#include "ui/panels/frame_panel.hpp"
#include "ui/panels/game_panel.hpp"
#include "ui/panels/hierarchy_panel.hpp"
#include "ui/panels/history_panel.hpp"
#include "ui/panels/script_panel.hpp"
#include "ui/panels/statistics_panel.hpp"
#include "ui/project/files_panel.hpp"
#include "ui/project/project_panel.hpp"
#include "ui/scene_view/scene_view_panel.hpp"
#include "ui/units/designer_panel.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

template <class T, class... Args>
T& Workbench::add(Args&&... args) {
  Panel& panel = *panels_.emplace_back(std::make_unique<T>(editor_, std::forward<Args>(args)...));
  docks_.add(panel);
  panel.wanted.connect(panel, [this, &panel] { layout_.show(panel.title()); });
  return static_cast<T&>(panel);
}

Workbench::Workbench(Editor& editor, PageApi& api, Surface& surface)
    : editor_(editor),
      views_(editor),
      preferences_(editor, api, layout_, views_),
      palette_(editor),
      sheet_(editor),
      picture_(editor),
      newMap_(editor),
      export_(editor, focus_),
      newProject_(editor) {
  addHelpCommands(editor);
  addAssetCommands(editor, focus_);
  add<SceneViewPanel>(views_, surface);
  auto& game = add<GamePanel>();
  auto& script = add<ScriptPanel>(api);
  add<DesignerPanel>(focus_);
  auto& hierarchy = add<HierarchyPanel>();
  add<ProjectPanel>(focus_);
  auto& inspector = add<InspectorPanel>(focus_, drawMissionRows);
  auto& preview = add<PreviewPanel>(focus_);
  auto& ground = add<GroundPanel>(views_.settings);
  auto& logic = add<LogicPanel>();
  add<AssetsPanel>(focus_);
  add<MissionsPanel>();
  auto& problems = add<ProblemsPanel>();
  auto& console = add<ConsolePanel>();
  add<DisplaysPanel>();
  add<HistoryPanel>();
  add<StatisticsPanel>();
  add<FramePanel>(focus_);
  add<FilesPanel>(focus_);
  add<ModsPanel>(focus_);
  add<CheckPanel>(focus_);

  // A chosen asset brings Preview to the front of its dock, unless a brush needs the Ground panel.
  focus_.chosen.connect(preview, [this] {
    layout_.showInPlaceOf("Preview", "Inspector");
    layout_.showInPlaceOf("Preview", "Logic");
    if (!views_.settings.worksGround()) layout_.showInPlaceOf("Preview", "Ground");
  });
  newMap_.made.connect(ground, [this] {
    views_.settings.ground.radius = 0;
    editor_.run("tool.sculpt");
    layout_.show("Ground");
  });
  const auto openScript = [&script](ScriptPlace place) { script.open(place); };
  inspector.scriptAsked.connect(script, openScript);
  logic.scriptAsked.connect(script, openScript);
  problems.scriptAsked.connect(script, openScript);
  console.scriptAsked.connect(script, openScript);
  editor.engine().game().stateChanged.connect(game, [this, &game](GameState state) {
    if (state == GameState::Editing) layout_.takeRoomBack();
    if (state != GameState::Playing || !game.showsPicture()) return;
    const bool apart = layout_.docks().leafOf(kGamePanel) != layout_.docks().leafOf(kScenePanel);
    layout_.lendRoomToGame(apart && docks_.areaOf(kGamePanel) <= docks_.areaOf(kScenePanel));
  });
  // The canvas does not see the pointer while it is over a pane.
  api.define("ui.pointAt", [this](const Argument& arguments) -> Result<Json> {
    docks_.pointedAt = HANGAR_TRY(arguments.at(0, "panel").as<std::string>());
    return Json();
  });

  editor.commands().add({.id = "edit.rename",
                         .label = "Rename",
                         .menu = "Edit",
                         .section = "nodes",
                         .icon = "pencil",
                         .shortcuts = {{"F2"}},
                         .run =
                             [this, &hierarchy] {
                               layout_.show(hierarchy.title());
                               hierarchy.rename(editor_.selection().primary());
                               return Result<>();
                             },
                         .enabled = [&editor] { return !editor.selection().empty(); }});
  addPanelCommands();
}

void Workbench::addPanelCommands() {
  editor_.commands().add(
      {.id = "panel.maximise",
       .label = "Maximise Panel",
       .menu = "Window",
       .icon = "maximize-2",
       .help = "Gives the panel under the pointer all the room, or takes it back.",
       .shortcuts = {{"Space", {.shift = true}}},
       .run =
           [this] {
             layout_.toggleMaximised(docks_.pointedAt);
             return Result<>();
           },
       .checked = [this] { return layout_.maximised() != nullptr; }});
  editor_.commands().add({.id = "panel.reset",
                          .label = "Reset Layout",
                          .menu = "Window",
                          .icon = "layout-dashboard",
                          .help = "Puts the panels, the views and snapping as they were at first.",
                          .run = [this] {
                            preferences_.reset();
                            return Result<>();
                          }});
  for (const auto& panel : panels_) {
    const std::string_view title = panel->title();
    editor_.commands().add({.id = "panel." + asciiLower(title),
                            .label = std::string(title),
                            .menu = "Window",
                            .section = "panels",
                            .run =
                                [this, title] {
                                  layout_.showing(title) ? layout_.hide(title)
                                                         : layout_.show(title);
                                  return Result<>();
                                },
                            .checked = [this, title] { return layout_.showing(title); }});
  }
}

void Workbench::draw() {
  views_.followSelection();
  const Selection& selection = editor_.selection();
  if (std::exchange(selectionRevision_, selection.revision()) != selection.revision() &&
      !selection.empty()) {
    layout_.showInPlaceOf("Inspector", "Preview");
    // These nodes have panels of their own, which show more than the Inspector.
    const Node& selected = *editor_.scene().node(selection.primary());
    if (selected.as<Trigger>() != nullptr || selected.as<Clause>() != nullptr)
      layout_.showInPlaceOf("Logic", "Inspector");
  }
  if (const ToolSettings& tools = views_.settings; std::exchange(tool_, tools.tool) != tools.tool) {
    tools.worksGround() ? layout_.show("Ground") : layout_.showInPlaceOf("Inspector", "Ground");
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
  docks_.draw({belowMenus, ImGui::GetIO().DisplaySize});
  palette_.draw();
  sheet_.draw();
  picture_.draw();
  newMap_.draw();
  export_.draw();
  newProject_.draw();
  ImGui::End();
}

void Workbench::observe(Event& event) {
  for (const auto& panel : panels_) panel->observe(event);
}

bool Workbench::inGesture() const { return std::ranges::any_of(panels_, &Panel::inGesture); }

}  // namespace hangar::ui
