#include "ui/assets/check_panel.hpp"

#include <algorithm>

#include "assets/asset_type.hpp"
#include "assets/ref.hpp"
#include "ui/gui/gui.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr auto kSweep = assets::Sweep::ParseAndRewrite;
constexpr std::string_view kCommand = "file.check";

}  // namespace

CheckPanel::CheckPanel(Editor& editor, AssetFocus& focus)
    : Panel("Check", icon::kListChecks, "workbench#check-game-files"),
      editor_(editor),
      focus_(focus) {
  const assets::Library& library = editor.engine().library();
  editor.commands().add(
      {.id = std::string(kCommand),
       .label = "Check Game Files",
       .menu = "File",
       .section = "open",
       .icon = "list-checks",
       .help = "Reads everything that you dropped, and gives a report to copy.",
       .run =
           [this] {
             start();
             return Result<>();
           },
       .enabled =
           [&library] { return hasFilesOfTheGame(library) && !library.progressOf(kSweep); }});
}

void CheckPanel::start() {
  wanted.emit();
  report_.reset();
  checkedRevision_ = editor_.engine().library().indexRevision();
  editor_.engine().library().check(
      [this, alive = lifetime()](const assets::Report& report) {
        if (!alive.expired()) report_.emplace(editor_.engine().library(), report);
      },
      kSweep);
}

void CheckPanel::draw() {
  const assets::Library& library = editor_.engine().library();
  if (const auto progress = library.progressOf(kSweep)) return drawProgress(*progress);
  // The report is out of date once the files change.
  if (report_ && checkedRevision_ != library.indexRevision()) {
    report_.reset();
    outdated_ = true;
  }
  if (report_) return drawReport(*report_);
  const bool nothing = !hasFilesOfTheGame(library);
  if (emptyState(icon::kListChecks,
                 outdated_ ? translatable("The files have changed since the check")
                           : translatable("Check the game's files"),
                 translatable("Hangar reads them all, and tells you what it cannot. The report "
                              "holds no game data."),
                 nothing ? translatable("Open Folder…") : translatable("Check Them"))) {
    runLater(nothing ? "file.openFolder" : kCommand);
  }
}

void CheckPanel::drawProgress(assets::Progress progress) {
  if (button("check/cancel", icon::kX, tr("Cancel"))) editor_.engine().library().cancel(kSweep);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(-FLT_MIN);
  ImGui::BeginDisabled();
  slider("check/progress", static_cast<float>(progress.done), static_cast<float>(progress.total),
         tr("Checked {} of {}", progress.done, progress.total));
  ImGui::EndDisabled();
}

void CheckPanel::drawReport(const CheckReport& report) {
  if (button("check/copy", icon::kCopy, tr("Copy Report"))) copyText(editor_, report.asText());
  ImGui::SameLine();
  commandButton(editor_, kCommand);
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  paragraph(report.verdict, report.problems.empty() ? colour::kText : colour::kWarning);

  {
    const List list("counts", {std::min(px(290), ImGui::GetContentRegionAvail().x / 2), 0});
    list.rows(report.counts.size(), [&](std::size_t index) {
      const auto& [kind, found, retail] = report.counts[index];
      const std::string_view plural = assets::typeOf(kind).plural;
      Row line = row(text("check/{}/{}", plural, found), false);
      line.takeRight(tr("retail {}", tr(retail)));
      line.takeIcon(iconOf(kind));
      line.takeLeft(counted(found, assets::nameOf(kind), asciiLower(plural)));
    });
  }
  ImGui::SameLine();
  const List list("problems");
  list.rows(report.problems.size(), [&](std::size_t index) {
    const Error& problem = report.problems[index];
    Row line = row("check/" + problem.ref, problem.ref == focus_.ref);
    tooltip(problem.ref, problem.cause);
    if (line.clicked) focus_.show(problem.ref);
    line.takeIcon(icon::kCircleAlert, colour::kError);
    line.takeLeft(problem.ref, colour::kText, 0.5F);
    line.takeLeft(problem.cause, colour::kDim);
  });
}

}  // namespace hangar::ui
