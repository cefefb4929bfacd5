#include "ui/panels/history_panel.hpp"

#include "editor/editor.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

HistoryPanel::HistoryPanel(Editor& editor)
    : Panel("History", icon::kHistory, "workspace#console-and-history"), editor_(editor) {}

void HistoryPanel::draw() {
  History& history = editor_.history();
  if (history.steps().empty()) {
    emptyState(icon::kHistory, translatable("No edits yet"),
               translatable("Each edit is listed here. Click one to go back to it."));
    return;
  }

  const List list("steps");
  const std::size_t position = history.position();
  if (std::exchange(shownPosition_, position) != position) list.scrollTo(position);
  list.rows(history.steps().size() + 1, [&](std::size_t index) {
    Row line = row(text("history/{}", index), index == position);
    if (line.clicked) runLater([index](Editor& editor) { editor.history().goTo(index); });
    const ImU32 ink = index <= position ? colour::kText : faded(colour::kDim, 0.7F);
    line.takeIcon(index == position ? icon::kChevronRight : "", colour::kAccent);
    if (index == 0)
      return line.takeLeft(
          history.hasForgotten() ? tr("As far back as memory allows") : tr("As opened"), ink);
    const std::string& name = history.steps()[index - 1].name;
    mark("history/" + name);
    line.takeLeft(name, ink);
  });
}

}  // namespace hangar::ui
