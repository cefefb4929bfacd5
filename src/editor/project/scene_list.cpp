#include "editor/project/scene_list.hpp"

#include "editor/document/unique_names.hpp"
#include "editor/project/journal_replay.hpp"
#include "editor/project/scene_files.hpp"

namespace hangar {
namespace {

using project::SceneId;
using project::SceneRecord;

Result<std::string> nameFrom(std::string_view typed, std::string_view ifEmpty) {
  constexpr std::string_view kSpaces = " \t\n";
  typed.remove_prefix(std::min(typed.find_first_not_of(kSpaces), typed.size()));
  if (typed.empty()) return fail(Fault::BadRequest, "{}", ifEmpty);
  return std::string(typed.substr(0, typed.find_last_not_of(kSpaces) + 1));
}

/// The scene's record. If it is the live scene, its text is brought up to date first.
Result<SceneRecord> recordOf(Editor& editor, SceneId id) {
  OpenProject& open = editor.project();
  editor.editedHistory().cancel();
  if (id == open.project()->open) open.compact();
  const SceneRecord* record = open.project()->scene(id);
  if (record == nullptr) return fail(Fault::Missing, "the project has no such scene");
  return *record;
}

SceneRecord recordOf(Editor& editor, Scene& scene) {
  return {.id = editor.project().newSceneId(),
          .name = scene.name(),
          .snapshot = std::make_shared<const std::string>(saveScene(scene))};
}

Result<> commit(Editor& editor, std::string name, Edit change) {
  Transaction edit = editor.editedHistory().begin(std::move(name));
  HANGAR_TRY(edit.apply(std::move(change)));
  edit.commit();
  return {};
}

}  // namespace

Result<SceneRecord> rewritten(Editor& editor, SceneRecord record,
                              const std::function<void(Scene&)>& change) {
  assets::Library none(editor.engine().host().files());
  const Replayed replayed = HANGAR_TRY(
      replayJournal(*record.snapshot, record.journal, editor.engine().nodeTypes(), none));
  if (replayed.recordsLost > 0) {
    return fail(Fault::Damaged, "the autosave of “{}” is damaged; open it to get a copy",
                record.name);
  }
  change(*replayed.scene);
  record.name = replayed.scene->name();
  record.snapshot = std::make_shared<const std::string>(saveScene(*replayed.scene));
  record.journal.clear();
  return record;
}

std::string freeSceneName(Editor& editor, std::string_view wanted) {
  const std::vector<SceneRecord>& scenes = editor.project().project()->scenes;
  UniqueNames names;
  for (const SceneRecord& scene : scenes) {
    if (!scene.draft || scenes.size() > 1) names.reserve(scene.name);
  }
  return names.take(wanted);
}

Result<> addScene(Editor& editor, std::unique_ptr<Scene> scene) {
  OpenProject& open = editor.project();
  const project::Project& project = *open.project();
  if (project.scenes.size() == 1 && project.scenes.front().draft) {
    return open.goTo({.id = open.newSceneId()}, std::move(scene));
  }
  const SceneRecord record = recordOf(editor, *scene);
  HANGAR_TRY(commit(editor, tr("Add {}", record.name), SceneEdit{&open, record.id, record}));
  return open.goTo(record, std::move(scene));
}

Result<> duplicateScene(Editor& editor, SceneId id) {
  OpenProject& open = editor.project();
  const SceneRecord original = HANGAR_TRY(recordOf(editor, id));
  open.keepScene();
  const std::string name = freeSceneName(editor, original.name);
  SceneRecord copy =
      HANGAR_TRY(rewritten(editor, original, [&](Scene& scene) { scene.rename(name); }));
  copy.id = open.newSceneId();
  copy.draft = false;
  const std::size_t after = open.project()->scene(id) - open.project()->scenes.data() + 1;
  return commit(editor, tr("Duplicate {}", original.name), SceneEdit{&open, copy.id, copy, after});
}

Result<> renameScene(Editor& editor, SceneId id, std::string_view name) {
  const std::string wanted = HANGAR_TRY(nameFrom(name, tr("a scene needs a name")));
  if (id == editor.project().project()->open) {
    if (wanted == editor.engine().game().edited()->name()) return {};
    return commit(editor, tr("Rename scene"), SceneNameEdit{wanted});
  }
  const SceneRecord record = HANGAR_TRY(recordOf(editor, id));
  if (wanted == record.name) return {};
  SceneRecord renamed =
      HANGAR_TRY(rewritten(editor, record, [&](Scene& scene) { scene.rename(wanted); }));
  return commit(editor, tr("Rename scene"), SceneEdit{&editor.project(), id, std::move(renamed)});
}

Result<> deleteScene(Editor& editor, SceneId id, const std::optional<std::string>& step) {
  OpenProject& open = editor.project();
  const std::string name = step.value_or(tr("Delete {}", HANGAR_TRY(recordOf(editor, id)).name));
  const bool live = id == open.project()->open;
  open.keepScene();
  const SceneEdit removal{.project = &open, .id = id, .shown = live};
  if (!live || open.leaveScene()) return commit(editor, name, removal);

  std::unique_ptr<Scene> scene = newScene(editor.engine().library());
  const SceneRecord record = recordOf(editor, *scene);
  HANGAR_TRY(open.goTo(record, std::move(scene)));
  Transaction edit = editor.editedHistory().begin(name);
  // The new scene is already added, so the edit is only recorded for undo, not applied.
  HANGAR_TRY(edit.note(SceneEdit{.project = &open, .id = record.id}));
  HANGAR_TRY(edit.apply(removal));
  edit.commit();
  return {};
}

Result<> renameProject(Editor& editor, std::string_view name) {
  const std::string wanted = HANGAR_TRY(nameFrom(name, tr("a project needs a name")));
  if (wanted == editor.project().project()->name) return {};
  return commit(editor, tr("Rename project"), ProjectNameEdit{&editor.project(), wanted});
}

void createProject(Editor& editor, std::unique_ptr<Scene> scene) {
  const project::SceneRecord record{
      .id = 1,
      .name = scene->name(),
      .draft = true,
      .snapshot = std::make_shared<const std::string>(saveScene(*scene))};
  scene.reset();
  editor.project().open(
      std::make_shared<project::Project>(project::Project{.scenes = {record}, .open = record.id}));
}

}  // namespace hangar
