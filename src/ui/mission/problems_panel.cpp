#include "ui/mission/problems_panel.hpp"

#include "editor/document/operations.hpp"
#include "editor/editor.hpp"
#include "mission/editing/logic_edits.hpp"
#include "mission/problems/left_out.hpp"
#include "ui/mission/later.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

ProblemsPanel::ProblemsPanel(Editor& editor)
    : Panel("Problems", icon::kTriangleAlert, "missions#problems"), editor_(editor) {}

const ProblemsPanel::Report& ProblemsPanel::report() const {
  Scene& scene = *editor_.engine().game().edited();
  if (Mission::of(scene) == nullptr) return report_ = {};
  if (Document::of(scene).history().inTransaction()) return report_;
  const std::array revisions{scene.revision(), scene.library().revision()};
  if (std::exchange(revisions_, revisions) == revisions) return report_;

  return report_ = {findProblems(scene), describeLeftOut(scene)};
}

void ProblemsPanel::draw() {
  if (Mission::of(editor_.scene()) == nullptr) {
    emptyState(icon::kFlag, translatable("This scene is not a mission"),
               translatable("Open one from the Missions tab to see what the game would refuse."));
    return;
  }
  commandButton(editor_, "file.exportForGame", true);
  const Report& found = report();
  const List list("problems");
  list.rows(found.problems.size(), [&](std::size_t index) {
    const ScopedId id(index);
    drawRow(found.problems[index]);
  });
  const auto note = [](const char* glyph, ImU32 ink, std::string_view words) {
    Row line = row(text("problems/{}", words), false);
    line.takeIcon(glyph, ink);
    line.takeLeft(words, colour::kDim);
  };
  if (found.problems.empty()) note(icon::kCircleCheck, colour::kPlaying, tr("No problems found."));
  if (!found.leftOut.empty()) note(icon::kInfo, colour::kDim, found.leftOut);
}

void ProblemsPanel::drawRow(const MissionProblem& problem) {
  const Node* node = problem.node != 0 ? editor_.scene().node(problem.node) : nullptr;
  Row line = row("problems/" + (node != nullptr ? node->name() : problem.message),
                 editor_.selection().contains(problem.node));
  if (node != nullptr && line.clicked) editor_.selection().set({problem.node});
  if (node != nullptr && line.clicked && problem.line > 0) {
    editLater(*node, [this, number = problem.line](Editor& editor, const Node& found) {
      return (found.as<Clan>() != nullptr ? scriptAsText(editor, *found.as<Clan>()) : found.id())
          .transform([&](NodeId script) { scriptAsked.emit({script, number}); });
    });
  }
  if (node != nullptr && line.doubleClicked) runLater("view.frame");
  line.takeIcon(problem.blocksExport ? icon::kCircleAlert : icon::kTriangleAlert,
                problem.blocksExport ? colour::kError : colour::kWarning);
  if (node != nullptr) line.takeLeft(node->name(), colour::kText, 0.4F);
  line.takeLeft(problem.message, node != nullptr ? colour::kDim : colour::kText);
}

}  // namespace hangar::ui
