#include "ui/project/new_project_dialogue.hpp"

#include "editor/adding/templates.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {

NewProjectDialogue::NewProjectDialogue(Editor& editor) : editor_(editor) {
  editor.commands().addFirst({.id = "file.newProject",
                              .label = "New Project…",
                              .menu = "File",
                              .section = "new",
                              .icon = "folder-plus",
                              .help = "Empty, or from a template that plays at once.",
                              .run = [this] {
                                opening_ = true;
                                return Result<>();
                              }});
}

void NewProjectDialogue::draw() {
  if (!beginDialogue("new-project", opening_, 560)) return;
  heading(tr("New project"));
  for (const ProjectTemplate& each : templatesOf(editor_)) {
    const ScopedId id(each.id);
    Row line = row(text("new-project/{}", each.id), false, px(0, 46));
    line.takeIcon(icon::named(each.icon), colour::kAccent);
    const float middle = (line.min.y + line.max.y) / 2;
    drawText({line.min.x + px(6), middle}, line.max - px(0, 4), tr(each.help), colour::kDim);
    const ScopedFont font(Weight::Semibold);
    drawText(line.min + px(6, 4), {line.max.x, middle}, tr(each.title));
    if (!line.clicked) continue;
    ImGui::CloseCurrentPopup();
    runLater([each](Editor& editor) {
      createProjectFrom(editor, each).then([&editor](const Result<>& made) {
        editor.report(made);
      });
    });
  }
  paragraph(tr("The open project stays among the recent ones."));
  ImGui::EndPopup();
}

}  // namespace hangar::ui
