#include "editor/project/open_project.hpp"

#include <algorithm>
#include <utility>

#include "assets/ref.hpp"
#include "editor/project/journal.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/project/scene_files.hpp"
#include "editor/project/scene_size_guard.hpp"
#include "project/content.hpp"

namespace hangar {

using project::SceneId;
using project::SceneRecord;

namespace {

bool placesNodes(const Edit& edit) { return std::holds_alternative<PlaceEdit>(edit); }

}  // namespace

OpenProject::OpenProject(Editor& editor) : editor_(editor) {
  Engine& engine = editor.engine();
  engine.game().sceneEntered.connect(receiver_, [this, &engine](Scene& /*entered*/) {
    if (scene_ != engine.game().edited()) enter(*engine.game().edited());
  });
  engine.scenes().closing.connect(receiver_, [this](const Scene& scene) {
    if (&scene == scene_) leave();
  });
  if (engine.game().edited() != nullptr) enter(*engine.game().edited());
}

OpenProject::~OpenProject() = default;

void OpenProject::enter(Scene& scene) {
  scene_ = &scene;
  SceneRecord record = entering_ ? *entering_ : SceneRecord{.id = newSceneId(), .draft = true};
  record.name = scene.name();
  record.mission = editor_.feature().sourceOf(scene);
  if (!record.snapshot) record.snapshot = std::make_shared<const std::string>();
  project_->open = record.id;
  if (SceneRecord* listed = project_->scene(record.id)) {
    *listed = std::move(record);
  } else {
    project_->scenes.push_back(std::move(record));
  }

  History& history = Document::of(scene).history();
  history.setScene(project_->open, [this](SceneId id) { return editor_.report(goTo(id)); });
  if (journals_) restartJournal();
  history.changed.connect(sceneReceiver_, [this](const History::Step& step) {
    if (journal_) journal_->record(step);
    if (std::ranges::any_of(step.edits, changesHoldings)) takeHoldings();
    for (const Edit& edit : step.edits) {
      if (const auto* mod = std::get_if<ModEdit>(&edit)) noteOriginal(mod->ref);
    }
    SceneRecord& live = *project_->scene(project_->open);
    live.name = scene_->name();
    if (std::ranges::any_of(step.edits, placesNodes))
      live.mission = editor_.feature().sourceOf(*scene_);
    live.draft &= std::ranges::all_of(step.edits, changesHoldings);
    ++project_->edits;
    announce();
  });
  announce();
}

void OpenProject::takeHoldings() {
  const assets::Library& library = editor_.engine().library();
  project_->holdings =
      std::make_shared<const project::Holdings>(library.ownFiles(), library.mods());
}

void OpenProject::noteOriginal(const std::string& ref) {
  assets::Library& library = editor_.engine().library();
  const auto unnoted = [&library, key = assets::keyOf(ref)]() -> std::optional<assets::Mod> {
    const auto mod = library.mods().find(key);
    if (mod == library.mods().end() || !mod->second.original.empty()) return std::nullopt;
    return mod->second;
  };
  if (!unnoted() || !library.wasDropped(assets::fileOf(ref))) return;
  library.droppedBytes(ref, [this, &library, unnoted](const Result<Buffer>& dropped) {
    std::optional<assets::Mod> mod = unnoted();
    if (!mod) return;
    mod->original = project::originalOf(dropped);
    library.exchangeMod(mod->ref, mod);
    takeHoldings();
    announce();
  });
}

void OpenProject::leave() {
  const SceneId id = project_->open;
  if (project_->scene(id)->draft && !opening_) {
    std::erase_if(project_->scenes, [id](const SceneRecord& each) { return each.id == id; });
  } else {
    if (journal_) journal_->catchUp();
    if (!journal_ || project_->scene(id)->journal != Journal::kHeading) snapshot();
    previous_ = id;
  }
  sizeGuard_.reset();
  journal_.reset();
  sceneReceiver_.disconnectAll();
  scene_ = nullptr;
}

void OpenProject::snapshot() {
  SceneRecord& record = *project_->scene(project_->open);
  record.snapshot = std::make_shared<const std::string>(saveScene(*scene_));
  record.journal = Journal::kHeading;
}

void OpenProject::restartJournal() {
  snapshot();
  if (!journals_) return;
  sizeGuard_.reset();
  journal_ = std::make_unique<Journal>(
      *scene_, [this](std::string_view line) { project_->scene(project_->open)->journal += line; });
  sizeGuard_ = std::make_unique<SceneSizeGuard>(editor_, *journal_,
                                                project_->scene(project_->open)->snapshot->size());
}

void OpenProject::announce() {
  if (!opening_) changed.emit();
}

void OpenProject::endGestures() {
  editor_.engine().game().stop();
  editor_.leaving.emit();
  editor_.history().cancel();
}

void OpenProject::open(std::shared_ptr<project::Project> other) {
  assets::Library& library = editor_.engine().library();
  endGestures();
  replacing.emit();
  opening_ = true;
  Node& root = scene_->root();
  leave();
  // Empty the old scene first, or its models would be reported missing when their files go.
  editor_.selection().set({});
  while (!root.children().empty()) NodePtr(root.children().back())->detach();
  editor_.history().clear();

  project_ = std::move(other);
  lastId_ = previous_ = 0;
  for (const SceneRecord& scene : project_->scenes) lastId_ = std::max(lastId_, scene.id);
  library.setProject(project_->holdings->files, project_->holdings->mods);
  const bool opened =
      project_->scene(project_->open) != nullptr && editor_.report(goTo(project_->open));
  if (!opened && !leaveScene()) {
    std::unique_ptr<Scene> empty = newScene(library);
    std::ignore = empty->setRenderConfig({});  // With no display to open, opening cannot fail.
    std::ignore = show({.id = newSceneId(), .draft = true}, std::move(empty));
  }
  opening_ = false;
  replaced.emit();
}

Result<> OpenProject::goTo(SceneId id) {
  if (id == project_->open && scene_ != nullptr) {
    editor_.engine().game().stop();
    return {};
  }
  if (project_->scene(id) == nullptr) return fail(Fault::Missing, "the project has no such scene");
  SceneRecord record = *project_->scene(id);
  Result<Replayed> replayed = replayJournal(
      *record.snapshot, record.journal, editor_.engine().nodeTypes(), editor_.engine().library());
  if (!replayed) {
    return fail(replayed.error().fault, "“{}” could not be opened, and is left as it is: {}",
                record.name, replayed.error().message());
  }
  if (replayed->recordsLost == 0) return goTo(std::move(record), std::move(replayed->scene));

  project_->scene(id)->draft = false;
  replayed->scene->rename(text("{} (recovered)", replayed->scene->name()));
  HANGAR_TRY(goTo({.id = newSceneId()}, std::move(replayed->scene)));
  editor_.warn(tr("the autosave of “{}” is damaged, and is left as it is. This copy lacks {}",
                  record.name, counted(replayed->recordsLost, "change")));
  return {};
}

Result<> OpenProject::goTo(SceneRecord record, std::unique_ptr<Scene> scene) {
  endGestures();
  Scene& left = *editor_.engine().game().edited();
  Document::of(*scene).takeHistory(Document::of(left));
  const Result<> shown = show(std::move(record), std::move(scene));
  if (!shown) Document::of(left).takeHistory(Document::of(left));
  return shown;
}

Result<> OpenProject::show(SceneRecord record, std::unique_ptr<Scene> scene) {
  entering_ = std::move(record);
  const Result<> opened = editor_.engine().game().open(std::move(scene));
  entering_.reset();
  return opened;
}

bool OpenProject::leaveScene() {
  std::vector<SceneId> others{previous_};
  for (const SceneRecord& scene : project_->scenes) others.push_back(scene.id);
  const SceneId left = project_->open;
  return std::ranges::any_of(others, [&](SceneId id) { return id != left && goTo(id); });
}

void OpenProject::keepScene() {
  project_->scene(project_->open)->draft = false;
  announce();
}

std::optional<SceneRecord> OpenProject::exchangeScene(SceneId id, std::size_t& index,
                                                      std::optional<SceneRecord> record) {
  const bool live = id == project_->open;
  if (live) keepScene();
  if (live && !record && !leaveScene()) return std::nullopt;
  if (live && record) {
    endGestures();
    leave();
  }

  std::vector<SceneRecord>& scenes = project_->scenes;
  std::optional<SceneRecord> old;
  if (const auto found = std::ranges::find(scenes, id, &SceneRecord::id); found != scenes.end()) {
    index = static_cast<std::size_t>(found - scenes.begin());
    old = std::move(*found);
    scenes.erase(found);
  }
  if (!record) return old;
  index = std::min(index, scenes.size());
  scenes.insert(scenes.begin() + static_cast<std::ptrdiff_t>(index), *std::move(record));
  if (live && !editor_.report(goTo(id))) {
    entering_ = *project_->scene(id);
    enter(*editor_.engine().game().edited());
    entering_.reset();
  }
  return old;
}

std::string OpenProject::exchangeName(std::string name) {
  return std::exchange(project_->name, std::move(name));
}

void OpenProject::startJournal() {
  Document::of(*scene_).history().cancel();
  journals_ = true;
  restartJournal();
}

void OpenProject::catchUp() {
  if (journal_ && journal_->catchUp()) announce();
}

bool OpenProject::compact() {
  if (Document::of(*scene_).history().inTransaction()) return false;
  restartJournal();
  announce();
  return true;
}

}  // namespace hangar
