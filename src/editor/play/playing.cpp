#include "editor/play/playing.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "editor/adding/adding.hpp"
#include "editor/adding/display_layout.hpp"
#include "editor/play/controls.hpp"
#include "editor/project/journal_replay.hpp"
#include "scene/nodes/camera.hpp"
#include "sim/script/script.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

Json detailOf(const Controls& controls) {
  Json said;
  said["moves"] = controls.moves;
  said["asArrows"] = controls.asArrows;
  said["looks"] = controls.looks;
  Json& buttons = said["buttons"] = Json::array();
  for (const auto& [label, key] : controls.buttons) buttons.push_back(Json::array({label, key}));
  return said;
}

Result<std::unique_ptr<Scene>> sceneNamed(Editor& editor, const std::string& name) {
  const project::Project& project = *editor.project().project();
  const auto record = std::ranges::find(project.scenes, name, &project::SceneRecord::name);
  if (record == project.scenes.end())
    return fail(Fault::Missing, "the project has no scene called \"{}\"", name);
  Engine& engine = editor.engine();
  if (record->id == project.open) return engine.game().edited()->copy(name);
  return std::move(HANGAR_TRY(replayJournal(*record->snapshot, record->journal, engine.nodeTypes(),
                                            engine.library()))
                       .scene);
}

}  // namespace

Playing::Playing(Editor& editor) : editor_(editor) {
  Engine& engine = editor.engine();
  engine.game().sceneEntered.connect(receiver_, [this](Scene& scene) { enter(scene); });
  engine.updated.connect(receiver_, [this] { depart(); });
  engine.scenes().closing.connect(receiver_, [this](Scene& scene) { noteScripts(scene); });
  engine.assetsChanged.connect(receiver_, [this, &engine] {
    if (std::exchange(loading_, engine.library().loading()) != engine.library().loading())
      engine.host().tell("loading", {{"busy", loading_}});
  });
}

void Playing::enter(Scene& scene) {
  Engine& engine = editor_.engine();
  copy_ = engine.game().playsEdited() ? &scene : nullptr;
  if (&scene == engine.game().edited()) return keepScripts();
  for (const project::SceneRecord& record : editor_.project().project()->scenes)
    Simulation::of(scene).sceneNames.push_back(record.name);
  tellControls(editor_);
}

void Playing::depart() {
  GameMode& game = editor_.engine().game();
  if (game.state() == GameState::Editing) return;
  std::optional<SceneChange> sceneChange =
      std::exchange(Simulation::of(*game.current()).sceneChange, std::nullopt);
  if (!sceneChange) return;
  editor_.report(
      sceneNamed(editor_, sceneChange->scene).and_then([&](std::unique_ptr<Scene> scene) {
        Simulation::of(*scene).carried = std::move(sceneChange->carried);
        editor_.engine().mixer().stopSounds();
        return ensureDisplay(*scene).and_then([&] { return game.playOn(std::move(scene)); });
      }));
  if (game.state() == GameState::Playing) editor_.handKeysToGame();
}

void Playing::noteScripts(Scene& scene) {
  if (&scene != copy_) return;
  copy_ = nullptr;
  // Go by the history, to get the user's source edits but not those that a script made.
  const History& history = Document::of(scene).history();
  for (const History::Step& step : history.steps().first(history.position())) {
    for (const Edit& edit : step.edits) {
      const auto* set = std::get_if<PropertyEdit>(&edit);
      const Node* node =
          set != nullptr && set->property->name == "source" ? scene.node(set->node) : nullptr;
      if (node != nullptr && node->as<Script>() != nullptr)
        sources_[node->id()] = node->as<Script>()->source();
    }
  }
}

void Playing::keepScripts() {
  std::map<NodeId, std::string> sources = std::exchange(sources_, {});
  std::vector<std::string> names;
  std::erase_if(sources, [&](const auto& each) {
    const Node* node = editor_.scene().node(each.first);
    const bool differs = node != nullptr && node->as<Script>() != nullptr &&
                         node->as<Script>()->source() != each.second;
    if (differs) names.push_back(node->name());
    return !differs;
  });
  if (sources.empty()) return;
  Transaction edit = editor_.history().begin(tr("Keep the scripts edited in Play"));
  for (const auto& [id, source] : sources) {
    if (!editor_.report(edit.set(id, "source", source))) return;
  }
  edit.commit();
  editor_.inform(
      tr("Kept what you changed in {} during Play. Undo takes it back.", firstFew(names)));
}

void tellControls(Editor& editor) {
  editor.engine().host().tell("controls", detailOf(controlsOf(editor.engine(), editor.scene())));
}

Result<> ensureDisplay(Scene& scene) {
  RenderConfig config = scene.renderConfig();
  if (config.viewports.empty()) addViewport(config, "Game");
  HANGAR_TRY(scene.setRenderConfig(std::move(config)));
  if (!scene.tree().listed<Camera>().empty()) return {};
  const Viewpoint& view = Document::of(scene).camera.viewpoint;
  placeNew(scene.root(), "Camera", "Camera", {{"position", view.eye}, {"rotation", view.rotation}});
  return {};
}

}  // namespace hangar
