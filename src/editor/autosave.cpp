#include "editor/autosave.hpp"

#include <nlohmann/json.hpp>

#include "editor/documents.hpp"
#include "editor/journal_replay.hpp"

namespace hangar {

void Autosave::start() {
  Engine& engine = editor_.engine();
  const auto followEdited = [this, &engine](Scene& /*entered*/) {
    if (scene_ == engine.game().edited()) return;
    scene_ = engine.game().edited();
    snapshot(true);
  };
  receiver_.disconnectAll();
  engine.game().sceneEntered.connect(receiver_, followEdited);
  engine.scenes().closing.connect(receiver_, [this](const Scene& scene) {
    if (&scene != scene_) return;
    catchUp();
    journal_.reset();
    scene_ = nullptr;
  });
  scene_ = nullptr;
  Workspace::of(*engine.game().edited()).history().cancel();
  followEdited(editor_.scene());
}

void Autosave::catchUp() {
  if (journal_) journal_->catchUp();
}

bool Autosave::compact() {
  if (scene_ == nullptr || Workspace::of(*scene_).history().inTransaction()) return false;
  snapshot(false);
  return true;
}

void Autosave::snapshot(bool opened) {
  Host& host = editor_.engine().host();
  journal_.emplace(*scene_).recorded.connect(receiver_, [this, &host](const auto& record) {
    host.tell("journal",
              {{"name", scene_->name()}, {"record", record.line}, {"edit", record.edit}});
  });
  JsonMembers detail;
  detail.emplace_back("name", scene_->name());
  detail.emplace_back("snapshot", saveScene(*scene_));
  detail.emplace_back("journal", Journal::kHeading);
  detail.emplace_back("opened", opened);
  host.tell("snapshot", objectOf(std::move(detail)));
}

Result<> Autosave::open(std::string_view snapshot, std::string_view journal) {
  Engine& engine = editor_.engine();
  Replayed replayed = HANGAR_TRY(replayJournal(snapshot, journal, engine.library()));
  HANGAR_TRY(openScene(editor_, std::move(replayed.scene)));
  if (replayed.recordsLost == 0) return {};
  const std::string warning =
      text("the end of this scene's autosave was damaged: {} lost, and the rest is back",
           counted(replayed.recordsLost, "change is", "changes are"));
  editor_.console().write(Severity::Warning, "", warning);
  engine.host().tell("notice", {{"level", "warning"}, {"text", warning}});
  return {};
}

}  // namespace hangar
