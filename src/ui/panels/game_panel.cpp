#include "ui/panels/game_panel.hpp"

#include <algorithm>

#include "editor/adding/display_layout.hpp"
#include "render/display.hpp"
#include "render/surface.hpp"
#include "ui/layout/layout.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

bool isHidden(Display* display) { return display->surface().hidden(); }

}  // namespace

GamePanel::GamePanel(Editor& editor) : Panel(kGamePanel, icon::kGamepad2, "play"), editor_(editor) {
  editor.engine().rendering().attached.connect(*this, [this](Scene&) {
    for (Display* display : displays()) {
      display->onClose = [this, display] {
        display->surface().setHidden(true);
        editor_.engine().requestRender();
      };
    }
  });
}

std::vector<Display*> GamePanel::displays() const {
  return editor_.engine().rendering().displays(DisplayList::Scene);
}

bool GamePanel::showsPicture() const {
  return std::ranges::any_of(displays(), [](Display* display) {
    return !isHidden(display) && !display->surface().poppedOut();
  });
}

void GamePanel::showHidden() {
  for (Display* display : displays()) display->surface().setHidden(false);
}

void GamePanel::draw() {
  const std::vector<Display*> all = displays();
  if (all.empty()) {
    if (emptyState(icon::kMonitor, translatable("No display"),
                   translatable("A display shows what a camera sees."), translatable("Add One"))) {
      runLater([](Editor& editor) { editor.report(addDisplay(editor, "Game")); });
    }
  } else if (std::ranges::all_of(all, isHidden)) {
    if (emptyState(icon::kEyeOff, translatable("Hidden"),
                   translatable("The scene still has its displays."), translatable("Show Again"))) {
      showHidden();
    }
  } else {
    pane("game");
  }
}

void GamePanel::drawTools() {
  if (std::ranges::none_of(displays(), isHidden)) return;
  ImGui::SetCursorPos(px(2, 3));
  if (iconButton("game/show", icon::kEyeOff, tr("Show the hidden displays"))) showHidden();
}

}  // namespace hangar::ui
