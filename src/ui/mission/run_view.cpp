#include "ui/mission/run_view.hpp"

#include "editor/editor.hpp"
#include "mission/logic/sentence.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangar::ui {
namespace {

constexpr std::array kInks{colour::kDim, colour::kPlaying, colour::kError};

void drawState(std::string_view words, Progress::State state, std::string_view verdict) {
  const auto index = std::to_underlying(state);
  Row line = row(text("logic/run/{}/{}", words, verdict), false);
  line.takeIcon(std::array{icon::kCircle, icon::kCircleCheck, icon::kCircleAlert}[index],
                kInks[index]);
  line.takeRight(tr(verdict), kInks[index]);
  line.takeLeft(words);
}

void drawVariables(const MissionRun& run, std::size_t side) {
  const logic::Machine& machine = *run.sides()[side].machine;
  for (const std::int32_t place : machine.used()) {
    const logic::Variable& variable = machine.variables()[place];
    if (logic::isConstant(variable.name)) continue;
    Row line = row("logic/run/variable/" + variable.name, false);
    line.takeRight(variable.spelled(), colour::kText);
    line.takeLeft(run.labelOf(side, place), colour::kDim);
  }
}

/// Hangar has no combat, so the tester destroys and captures objects with buttons.
void drawObjects(Scene& scene) {
  const Offer objects = offerOfType(scene, MissionObject::nodeType().name);
  const List list("objects", List::heightFor(std::min<std::size_t>(objects.choices.size(), 8)));
  list.rows(objects.choices.size(), [&](std::size_t index) {
    const auto& object = *scene.node(objects.choices[index].value)->as<MissionObject>();
    const ScopedId id(object.id());
    const std::string name = "logic/run/" + object.name();
    Row line = row(name, false);
    for (const auto& [command, glyph, words] :
         {std::tuple("game.capture", icon::kFlag, translatable("Capture")),
          {"game.destroy", icon::kFlame, translatable("Destroy")}}) {
      const bool pressed = rowButton(line, text("{}/{}", name, words), glyph, "");
      tooltip(tr(words));
      if (!pressed) continue;
      runLater([node = object.id(), command](Editor& editor) {
        editor.selection().set({node});
        editor.run(command);
      });
    }
    const Vec3 side = object.owner() != nullptr ? object.owner()->colour() : Vec3(0.7F);
    line.takeIcon(icon::kShield, ImColor(side.r, side.g, side.b));
    line.takeLeft(object.name());
  });
}

}  // namespace

void drawRun(Scene& scene, const MissionRun& run) {
  const Progress& progress = run.progress();
  drawState(tr("{:.0f} s", run.seconds()), progress.outcome,
            std::array{translatable("Running"), translatable("Won"),
                       translatable("Lost")}[std::to_underlying(progress.outcome)]);
  if (!progress.goals.empty() && section("logic", "Objectives")) {
    for (std::size_t number = 0; const Progress::Goal& goal : progress.goals) {
      const ScopedId id(number++);
      drawState(goal.words, goal.state,
                std::array{translatable("open"), translatable("done"),
                           translatable("failed")}[std::to_underlying(goal.state)]);
    }
  }
  const std::vector<Trigger*> triggers = scene.tree().listed<Trigger>();
  if (!triggers.empty() && section("logic", "Triggers")) {
    for (const Trigger* trigger : triggers) {
      const ScopedId id(trigger->id());
      const bool fired = run.hasFired(trigger->id());
      drawState(trigger->name(), fired ? Progress::State::Complete : Progress::State::Open,
                fired                ? translatable("fired")
                : trigger->enabled() ? translatable("waiting")
                                     : translatable("off"));
      if (ImGui::IsItemHovered()) tooltip(trigger->name(), sentenceOf(*trigger));
    }
  }
  if (!run.unsimulated().empty() && section("logic", "Called, but not simulated")) {
    paragraph(firstFew({run.unsimulated().begin(), run.unsimulated().end()}, 100),
              colour::kWarning);
  }
  if (section("logic", "Units and buildings")) drawObjects(scene);
  for (std::size_t side = 0; side < run.sides().size(); ++side) {
    const ScopedId id(side);
    if (!run.sides()[side].machine) {
      paragraph(tr("The script of {} is not running: see Problems, or drop the game's files.",
                   run.sides()[side].name));
    } else if (section("logic", tr("Variables of {}", run.sides()[side].name))) {
      drawVariables(run, side);
    }
  }
}

}  // namespace hangar::ui
