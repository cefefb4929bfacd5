#include "ui/mission/logic_panel.hpp"

#include "mission/editing/logic_edits.hpp"
#include "mission/logic/build.hpp"
#include "mission/nodes/objective.hpp"
#include "node/node_type.hpp"
#include "sim/behaviour.hpp"
#include "ui/mission/later.hpp"
#include "ui/mission/run_view.hpp"
#include "ui/widgets/code_lines.hpp"

namespace hangar::ui {

LogicPanel::LogicPanel(Editor& editor)
    : Panel("Logic", icon::kZap, "logic"), editor_(editor), triggers_(editor), flight_(editor) {}

void LogicPanel::observe(Event& event) {
  const auto* key = dynamic_cast<const KeyEvent*>(&event);
  escaped_ = key != nullptr && key->name == "Escape" && editor_.picker;
  if (escaped_) editor_.picker.reset();
}

void LogicPanel::followSelection() {
  const Node* node = editor_.scene().node(editor_.selection().primary());
  if (node == nullptr || std::exchange(followed_, node->id()) == node->id()) return;
  if (node->as<Clause>() != nullptr) node = node->parent();
  if (node->as<Objective>() != nullptr) page_ = Page::Goals;
  if (node->as<Trigger>() != nullptr) page_ = Page::Triggers;
  if (node->as<BriefingShot>() != nullptr) page_ = Page::Briefing;
  scrollTo_ = node->id();
}

void LogicPanel::draw() {
  escaped_ = false;
  const Mission* mission = Mission::of(editor_.scene());
  if (mission == nullptr) {
    emptyState(
        icon::kZap, translatable("This scene is not a mission"),
        translatable(
            "Open one from the Missions tab, or make one with File > New Mission from This Map."));
    return;
  }
  if (editor_.engine().game().state() != GameState::Editing) {
    const MissionRun* run = MissionRun::of(editor_.scene());
    return run != nullptr ? drawRun(editor_.scene(), *run)
                          : paragraph(tr("The mission starts once its files have loaded."));
  }
  if (!mission->hasTexts()) {
    if (!emptyState(
            icon::kZap, translatable("Its logic has not been read"),
            translatable("The objectives, tips and briefing are still in the mission's files."),
            translatable("Read Them")))
      return;
    return editLater(*mission, [](Editor& editor, const Mission&) { return readTexts(editor); });
  }
  followSelection();
  for (int index = 0; const char* name : {translatable("Goals"), translatable("Triggers"),
                                          translatable("Briefing"), translatable("Scripts")}) {
    const auto page = static_cast<Page>(index);
    if (segment("logic/" + asciiLower(name), tr(name), page == page_, index++, 4)) page_ = page;
  }
  ImGui::Spacing();
  if (page_ != Page::Briefing) flight_.stop();
  if (page_ != Page::Triggers) editor_.picker.reset();
  if (page_ == Page::Goals) drawGoals();
  if (page_ == Page::Triggers) drawTriggers();
  if (page_ == Page::Briefing) drawBriefing();
  if (page_ == Page::Scripts) drawScripts();
  ImGui::Spacing();
  commandButton(editor_, "mission.test", true);
}

void LogicPanel::drawHeader(const Node& node, int extras,
                            const std::function<void(const std::string&)>& extra) {
  const std::string name = "logic/" + node.name();
  if (scrollTo_ == node.id()) ImGui::SetScrollHereY(0.3F);
  if (scrollTo_ == node.id()) scrollTo_ = 0;
  const auto style = ScopedStyle().set(ImGuiStyleVar_ItemSpacing, px(1, 4));
  ImGui::SetNextItemWidth(-(ImGui::GetFrameHeight() + px(1)) * static_cast<float>(extras + 1));
  if (const auto typed = textField(name + "/name", node.name())) setLater(node, "name", *typed);
  ImGui::SameLine();
  extra(name);
  ImGui::SameLine();
  const ImGuiID popup = ImGui::GetID("more");
  if (iconButton(name + "/more", icon::kEllipsis, tr("Move or delete it"))) ImGui::OpenPopup(popup);
  if (!beginPopupBelow(popup)) return;
  for (const bool earlier : {true, false}) {
    if (!menuItem(name + (earlier ? "/up" : "/down"), "",
                  earlier ? tr("Move Up") : tr("Move Down")))
      continue;
    editLater(node, [earlier](Editor& editor, const Node& found) {
      return shiftAmongItsKind(editor, found, earlier);
    });
  }
  if (menuItem(name + "/delete", icon::kTrash2, tr("Delete"))) deleteLater(node);
  ImGui::EndPopup();
}

void LogicPanel::drawProblems(const Node& node) {
  if (editor_.history().inTransaction()) return;
  for (const MissionProblem& problem : logicOf(editor_.scene())->problems) {
    if (problem.node == node.id()) paragraph(problem.message, colour::kWarning);
  }
}

void LogicPanel::drawGoals() {
  const std::vector<Objective*> objectives = Objective::allIn(editor_.scene());
  if (objectives.empty())
    paragraph(tr("The player wins by completing every objective. Triggers complete them."));
  for (bool amongBonus = false; const Objective* objective : objectives) {
    const ScopedId id(objective->id());
    if (objective->isBonus() && !std::exchange(amongBonus, true)) heading(tr("Bonus"));
    drawHeader(*objective, 1, [&](const std::string& name) {
      if (iconButton(name + "/bonus", icon::kGem, tr("Bonus: the mission can be won without it"),
                     objective->isBonus())) {
        setLater(*objective, "bonus", !objective->isBonus());
      }
    });
  }
  if (button("logic/addObjective", icon::kPlus, tr("Objective"))) runLater("add.objective");
  heading(tr("Tips"));
  const Mission& mission = *Mission::of(editor_.scene());
  ImGui::SetNextItemWidth(-1);
  if (const auto typed =
          paragraphField("logic/tips", mission.tips(), tr("What the game shows on F1")))
    setLater(mission, "tips", *typed);
}

void LogicPanel::drawTriggers() {
  const std::vector<Trigger*> triggers = editor_.scene().tree().listed<Trigger>();
  if (triggers.empty())
    paragraph(tr("When its conditions hold, a trigger does its actions, once."));
  for (const Trigger* trigger : triggers) {
    const ScopedId id(trigger->id());
    drawHeader(*trigger, 1, [&](const std::string& name) {
      if (iconButton(name + "/enabled", icon::kZap, tr("While it is off, it is left out"),
                     trigger->enabled())) {
        setLater(*trigger, "enabled", !trigger->enabled());
      }
    });
    triggers_.draw(*trigger);
    if (!editor_.picker) drawProblems(*trigger);
    ImGui::Dummy(px(0, 2));
    ImGui::Separator();
    ImGui::Dummy(px(0, 2));
  }
  if (button("logic/addTrigger", icon::kPlus, tr("Trigger"))) runLater("add.trigger");
}

void LogicPanel::drawBriefing() {
  flight_.draw();
  const std::vector<BriefingShot*> shots = editor_.scene().tree().listed<BriefingShot>();
  if (shots.empty())
    paragraph(
        tr("Before the mission, the camera flies from shot to shot. Move the Scene view, and add "
           "one."));
  for (const BriefingShot* shot : shots) {
    const ScopedId id(shot->id());
    drawHeader(*shot, 2, [&](const std::string& name) {
      if (iconButton(name + "/look", icon::kEye, tr("Select it and look through it"),
                     editor_.selection().contains(shot->id()))) {
        flight_.stop();
        editor_.selection().set({shot->id()});
        editor_.view().camera() =
            EditorCamera::looking(shot->waypoint().eye, shot->waypoint().target);
        requestFrame();
      }
      ImGui::SameLine();
      if (iconButton(name + "/fromView", icon::kFocus, tr("Set from this view")))
        editLater(*shot, &setShotFromView);
    });
  }
  if (button("logic/addShot", icon::kPlus, tr("Shot from This View"))) runLater("add.shot");
  if (!shots.empty()) paragraph(tr("The Inspector has each shot's times, subtitle and voice."));
}

void LogicPanel::drawClan(const Clan& clan) {
  const ScopedId id(clan.id());
  const std::string name = "logic/" + clan.name();
  heading(clan.name());
  const auto* own = childOf<ClanScript>(clan);
  if (own == nullptr) {
    std::vector<std::string> stems;
    std::vector<Label> labels;
    const auto leafOf = [](const std::string& stem) {
      return stem.empty() ? translated("None") : verbatim(stem.substr(stem.rfind('\\') + 1));
    };
    for (const Offer::Choice& each : (*clan.type().property("script"))->hints.offer(clan).choices) {
      labels.push_back(leafOf(stems.emplace_back(each.label.name)));
    }
    fieldLabel(tr("Script"), tr("One of the game's, which were written for other missions."));
    if (const auto chosen = choice(name + "/script", leafOf(clan.script()), labels))
      setLater(clan, "script", stems[*chosen]);
  }
  if (button(name + "/edit", icon::kFileCode,
             own != nullptr ? tr("Edit Script") : tr("Open as Text"))) {
    editLater(clan, [this](Editor& editor, const Clan& found) {
      return scriptAsText(editor, found).transform([this](NodeId script) {
        scriptAsked.emit({script});
      });
    });
  }
  if (own != nullptr) {
    ImGui::SameLine();
    if (button(name + "/revert", icon::kRotateCcw, tr("Back to the File"))) deleteLater(*own);
    drawProblems(*own);
  }
  drawProblems(clan);
}

void LogicPanel::drawScripts() {
  const auto logic = logicOf(editor_.scene());
  paragraph(logic->knowsGame()
                ? tr("Compiled for edition {} of the game.", *logic->target.edition)
                : tr("Play works as it is. An export needs the game's MISSIONS/SCRIPTS folder."));
  for (const Clan* clan : editor_.scene().tree().listed<Clan>()) drawClan(*clan);
  if (logic->triggers.source.empty() || !section("logic", "What the triggers add")) return;
  drawCodeLines("logic/triggers", linesOf(logic->triggers.source), px(220));
}

}  // namespace hangar::ui
