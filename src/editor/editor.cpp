#include "editor/editor.hpp"

#include <cassert>

#include <nlohmann/json.hpp>

#include "editor/commands/behaviour_commands.hpp"
#include "editor/commands/effect_commands.hpp"
#include "editor/commands/look_commands.hpp"
#include "editor/commands/standard_commands.hpp"
#include "editor/play/playing.hpp"
#include "editor/prefabs/prefabs.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/character/character.hpp"
#include "sim/script/script.hpp"
#include "sim/simulation.hpp"

namespace hangar {

Editor::Editor(Engine& engine, const Feature& feature)
    : engine_(engine), feature_(feature), playing_(std::make_unique<Playing>(*this)) {
  feature.addNodeTypes(engine.nodeTypes());
  engine_.problem.connect(receiver_, [this](const Error& error) {
    console_.write(error.fault == Fault::Missing ? Severity::Warning : Severity::Error, error.ref,
                   error.cause);
  });
  console_.changed.connect(receiver_, [this] { engine_.requestRender(); });
  engine_.game().stateChanged.connect(receiver_, [this](GameState state) { followGame(state); });
  engine_.mixer().mutedChanged.connect(
      receiver_, [this](bool muted) { engine_.host().tell("sound", {{"muted", muted}}); });
  addStandardCommands(*this);
  addEffectCommands(*this);
  addLookCommands(*this);
  addBehaviourCommands(*this);
  addPrefabCommands(*this);

  engine_.game().connect(this);
  if (document_ != nullptr) return;
  auto empty = std::make_unique<Scene>("Untitled", engine_.library());
  std::ignore = empty->setRenderConfig({});  // With no display to open, opening cannot fail.
  std::ignore = engine_.game().open(std::move(empty));
}

Editor::~Editor() { engine_.game().connect(nullptr); }

void Editor::run(const Command& command) {
  if (command.isEnabled()) report(command.run());
  engine_.requestRender();
}

void Editor::run(std::string_view commandId) {
  const Command* command = commands_.find(commandId);
  assert(command != nullptr);
  run(*command);
}

bool Editor::report(const Result<>& result) {
  if (result) return true;
  console_.write(Severity::Error, result.error().ref, result.error().cause);
  engine_.host().tell("notice", {{"level", "error"}, {"text", result.error().message()}});
  return false;
}

void Editor::inform(const std::string& news) {
  console_.write(Severity::Info, "", news);
  engine_.host().tell("notice", {{"level", "info"}, {"text", news}});
}

void Editor::warn(const std::string& warning) {
  console_.write(Severity::Warning, "", warning);
  engine_.host().tell("notice", {{"level", "warning"}, {"text", warning}});
}

void Editor::handKeysToGame() {
  const std::vector<Display*> displays = engine_.rendering().displays(DisplayList::Scene);
  if (displays.empty()) return;
  displays.front()->surface().setHidden(false);
  displays.front()->surface().focus();
  gameHasKeys_ = true;
}

void Editor::followGame(GameState state) {
  console_.setRunning(state != GameState::Editing);
  engine_.host().tell("game", {{"state", nameOf(state)}});
  if (state == GameState::Playing) {
    Tree& tree = scene().tree();
    if (!tree.listed<Driver>().empty() || !tree.listed<Character>().empty() ||
        !tree.listed<Script>().empty())
      handKeysToGame();
  } else if (std::exchange(gameHasKeys_, false)) {
    for (Display* own : engine_.rendering().displays(DisplayList::Editor)) own->surface().focus();
  }
}

void Editor::showLogEntry(const LogEntry& entry) {
  console_.write(entry.isError ? Severity::Error : Severity::Info, entry.place, entry.text,
                 {entry.script, entry.line});
  logged.emit(entry);
  // Only the first script error of a run shows a notice. The console lists them all.
  if (!entry.isError || std::exchange(scriptErrorShown_, true)) return;
  engine_.host().tell("notice",
                      {{"level", "error"}, {"text", text("{}: {}", entry.place, entry.text)}});
}

void Editor::setAnimates(bool on) {
  animates_ = on;
  engine_.game().edited()->setPreviewed(on);
}

void Editor::saveState() {
  // All other editor state already lives in the scene's Document.
  leaving.emit();
  picker.reset();
  history().cancel();
}

void Editor::attach(Scene& scene) {
  if (document_ != nullptr) detach();
  document_ = &Document::of(scene);
  document_->feature = &feature_;
  document_->noted.connect(sceneReceiver_, [this](const std::string& note) { inform(note); });
  history().complete = [this](Transaction& edit) {
    return report(completePrefabs(*this, edit).and_then([&] { return feature_.complete(edit); }));
  };
  const auto tellOutline = [this](Node&) { outlineChanged.emit(); };
  scene.tree().entered.connect(sceneReceiver_, tellOutline);
  scene.tree().left.connect(sceneReceiver_, tellOutline);
  scene.tree().changed.connect(sceneReceiver_, [this](Node&, const Property& property) {
    if (property.name == "name") outlineChanged.emit();
  });
  selection().changed.connect(sceneReceiver_, [this] { engine_.requestRender(); });
  history().changed.connect(sceneReceiver_, [this](const History::Step&) {
    if (picker && document_->scene().node(picker->node) == nullptr) picker.reset();
    engine_.requestRender();
  });
  Simulation& simulation = Simulation::of(scene);
  simulation.logged.connect(sceneReceiver_, [this](const LogEntry& entry) { showLogEntry(entry); });
  simulation.ticked.connect(sceneReceiver_, [this] { selection().prune(document_->scene()); });
  scriptErrorShown_ = false;

  setAnimates(animates_);
  Scene& edited = *engine_.game().edited();
  const auto tellTitle = [this, &edited] {
    engine_.host().tell("title", {{"text", edited.name()}});
  };
  if (&scene != &edited) feature_.startsPlaying(scene);
  edited.renamed.connect(sceneReceiver_, tellTitle);
  tellTitle();
  engine_.requestRender();
  attached.emit();
  if (std::exchange(edited_, &edited) != &edited) {
    console_.forgetPlaces();
    sceneOpened.emit();
  }
  outlineChanged.emit();
}

void Editor::detach() {
  saveState();
  sceneReceiver_.disconnectAll();
  document_ = nullptr;
}

}  // namespace hangar
