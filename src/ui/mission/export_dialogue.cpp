#include "ui/mission/export_dialogue.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "editor/project/sharing.hpp"
#include "ui/widgets/asset_list.hpp"
#include "ui/widgets/dialogue.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::size_t kMostProblems = 50;

void note(std::string_view name, const char* glyph, ImU32 ink, std::string_view words) {
  label(glyph, ink);
  ImGui::SameLine();
  paragraph(words, colour::kText);
  mark(name);
}

}  // namespace

ExportDialogue::ExportDialogue(Editor& editor, AssetFocus& focus) : editor_(editor), focus_(focus) {
  editor.commands().add(
      {.id = "file.exportForGame",
       .label = "Export for the Game…",
       .menu = "File",
       .section = "mission",
       .icon = "file-archive",
       .help = "One zip with the project's missions, maps, units and changed archives.",
       .run = [this] {
         editor_.saving.emit();
         const std::string& project = editor_.project().project()->id;
         if (std::exchange(project_, project) != project) choices_ = {};
         mod_.reset();
         gathered_.reset();
         opening_ = true;
         return Result<>();
       }});
}

void ExportDialogue::follow() {
  const std::pair now(editor_.project().project()->edits,
                      editor_.engine().library().indexRevision());
  if (gathering_ || std::exchange(gathered_, now) == now) return;
  gathering_ = true;
  runLater([this](Editor& editor) {
    gatherMod(editor, choices_).then([this](GameMod mod) {
      size_ = 0;
      for (auto& [path, bytes] : mod.files) size_ += std::exchange(bytes, {}).size();
      mod_ = std::move(mod);
      gathering_ = false;
      editor_.engine().requestRender();
    });
  });
}

void ExportDialogue::draw() {
  if (!beginDialogue("export", opening_, 560)) return;
  follow();
  heading(tr("Export for the game"));
  if (!mod_) {
    paragraph(tr("Gathering the files…"));
    return ImGui::EndPopup();
  }
  ImGui::SetNextWindowSizeConstraints({0, 0}, {FLT_MAX, std::max(dialogueRoom() - px(70), px(40))});
  if (ImGui::BeginChild("contents", {}, ImGuiChildFlags_AutoResizeY)) {
    if (!mod_->outcome)
      note("export/refused", icon::kCircleAlert, colour::kError,
           tr("It cannot be exported: {}.", mod_->outcome.error().message()));
    if (mod_->install == assets::kDemoMount)
      note("export/demo", icon::kInfo, colour::kDim,
           tr("This is made of the demo's files. Drop the game's folder to make something for the "
              "game."));
    for (const std::string& clash : mod_->clashes)
      note("export/clash", icon::kTriangleAlert, colour::kWarning, clash);
    for (const ModMission& mission : mod_->missions) drawMission(mission);
    drawFiles(*mod_);
  }
  ImGui::EndChild();
  drawButtons();
  ImGui::EndPopup();
}

void ExportDialogue::drawMission(const ModMission& mission) {
  const ScopedId id(mission.scene);
  const std::string name = "export/" + mission.name;
  const auto setFolder = [scene = mission.scene](std::string folder) {
    runLater([scene, folder = std::move(folder)](Editor& editor) {
      editor.report(setMissionFolder(editor, scene, folder));
    });
  };
  heading(mission.name);
  std::vector ways{translated("A new mission"), translated("Left out")};
  if (!mission.ownFolder.empty()) ways.push_back(translated("In place of {}", mission.ownFolder));
  const std::size_t way = mission.leftOut ? 1 : mission.folder.empty() ? ways.size() - 1 : 0;
  fieldLabel(tr("Goes in as"));
  if (const auto chosen = choice(name, ways[way], ways); chosen && chosen != way) {
    choices_.asNew.erase(mission.scene);
    choices_.leftOut.erase(mission.scene);
    if (chosen == 0U) choices_.asNew.insert(mission.scene);
    if (chosen == 1U) choices_.leftOut.insert(mission.scene);
    if (chosen == 2U) setFolder("");
    gathered_.reset();
  }
  if (mission.leftOut) return;
  if (!mission.folder.empty()) {
    fieldLabel(
        tr("Folder"),
        tr("Inside MISSIONS. The game counts up from Single.01, and stops at the first gap."));
    if (const auto typed = textField(name + "/folder", mission.folder)) {
      choices_.asNew.insert(mission.scene);
      setFolder(*typed);
    }
  }
  drawProblems(mission);
}

void ExportDialogue::drawProblems(const ModMission& mission) {
  const std::span shown =
      std::span(mission.problems).first(std::min(mission.problems.size(), kMostProblems));
  for (std::size_t index = 0; const MissionProblem& problem : shown) {
    const ScopedId id(index++);
    const std::string& node = mission.problemNodes[index - 1];
    Row line = row("export/problem/" + (node.empty() ? problem.message : node), false);
    tooltip(problem.message, tr("Click to go there."));
    line.takeIcon(problem.blocksExport ? icon::kCircleAlert : icon::kTriangleAlert,
                  problem.blocksExport ? colour::kError : colour::kWarning);
    if (!node.empty()) line.takeLeft(node, colour::kText, 0.4F);
    if (textWidth(problem.message) + px(8) < line.max.x - line.min.x) {
      line.takeLeft(problem.message, colour::kDim);
    } else {
      paragraph(problem.message);
    }
    if (!line.clicked) continue;
    ImGui::CloseCurrentPopup();
    runLater([scene = mission.scene, culprit = problem.node](Editor& editor) {
      if (!editor.report(editor.project().goTo(scene))) return;
      editor.selection().set({culprit});
      editor.selection().prune(editor.scene());
    });
  }
  if (shown.size() < mission.problems.size())
    paragraph(tr("The Problems tab has {} more.", mission.problems.size() - shown.size()));
  if (shown.empty())
    note("export/sound", icon::kCircleCheck, colour::kPlaying, tr("No problems found."));
  if (!mission.unexported.empty()) paragraph(mission.unexported);
}

void ExportDialogue::drawFiles(const GameMod& mod) {
  if (!mod.lossy.empty()) heading(tr("Models that change as scenery"));
  for (const std::string& ref : mod.lossy) {
    const ScopedId id(ref);
    Row line = row("export/model/" + ref, false);
    line.takeRight(tr("Compare"));
    line.takeIcon(icon::kBot);
    line.takeLeft(assets::leafOf(ref));
    if (!line.clicked) continue;
    ImGui::CloseCurrentPopup();
    runLater([this, ref](Editor& editor) {
      focus_.asScenery = true;
      focus_.show(ref);
      if (!editor.commands().find("panel.preview")->checked()) editor.run("panel.preview");
    });
  }
  if (mod.files.empty()) return;
  heading(text("{}, {}", counted(mod.files.size(), "file"), sizeInWords(size_)));
  const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
  for (const bool replacing : {true, false}) {
    for (const auto& [path, bytes] : mod.files) {
      if (std::ranges::contains(mod.replaced, path) != replacing) continue;
      const ScopedId id(path);
      Row line = row("export/file/" + path, false);
      line.takeRight(replacing ? tr("replaces the game's") : tr("new"),
                     replacing ? colour::kAccent : colour::kDim);
      line.takeIcon(icon::kFile);
      line.takeLeft(path);
    }
  }
}

void ExportDialogue::drawButtons() {
  const auto offer = [this](ModZip zip) {
    // Deferred, so that a folder name still being typed is applied first.
    runLater([this, zip](Editor& editor) { downloadMod(editor, choices_, zip); });
  };
  ImGui::Spacing();
  ImGui::BeginDisabled(!mod_->outcome);
  Flow flow;
  flow.makeRoom(buttonWidth(icon::kDownload, tr("Download the Mod")));
  if (button("export/mod", icon::kDownload, tr("Download the Mod"))) offer(ModZip::Mod);
  flow.makeRoom(buttonWidth(icon::kRotateCcw, tr("Download the Originals")));
  if (button("export/originals", icon::kRotateCcw, tr("Download the Originals")))
    offer(ModZip::Originals);
  tooltip(tr("Download the Originals"),
          tr("A second zip, which puts back the files that the mod replaces."));
  ImGui::EndDisabled();
  flow.makeRoom(buttonWidth(icon::kPackage, tr("Save for a Friend")));
  if (button("export/project", icon::kPackage, tr("Save for a Friend"))) runLater(downloadProject);
  tooltip(
      tr("Save for a Friend"),
      tr("The project file holds only your changes. With it, a friend exports the mod for their "
         "own copy of the game."));
}

}  // namespace hangar::ui
