#include "editor/project/autosave.hpp"

#include <utility>

namespace hangar {
namespace {

constexpr int kQuietMs = 3000;
constexpr int kReloadPatienceMs = 1000;
/// A journal is compacted once it is longer than its snapshot's size divided by this.
constexpr std::size_t kSnapshotsPerJournal = 4;

}  // namespace

Autosave::Autosave(Editor& editor, project::Store& store, TakePicture takePicture)
    : editor_(editor),
      store_(store),
      keeper_(store, editor.engine().library(), editor.engine().host().files()),
      takePicture_(std::move(takePicture)) {
  keeper_.onUnreadable = [this](const std::vector<Error>& files) {
    const std::size_t others = files.size() - 1;
    editor_.warn(tr("{} could not be stored. {}",
                    others == 0 ? tr("a file") : counted(files.size(), "file"),
                    files.front().message()));
  };
}

Later<bool> Autosave::restore(std::string tabScene) {
  for (const Error& problem : co_await keeper_.restore(std::move(tabScene))) {
    editor_.warn(problem.message());
  }
  co_return true;
}

Later<bool> Autosave::reopen(std::string tabProject) {
  const std::optional<project::Entry> entry = co_await keeper_.projectToReopen(tabProject);
  if (!entry) co_return false;
  const Result<> opened = co_await open(entry->id, entry->id == tabProject ? kReloadPatienceMs : 0);
  if (opened) co_return true;
  editor_.report(fail(opened.error().fault, "“{}” could not be brought back: {}", entry->title,
                      opened.error().message()));
  co_return false;
}

void Autosave::start() {
  OpenProject& open = editor_.project();
  const auto follow = [this, &open] {
    keeper_.follow(open.project());
    pictureDue_ = open.project()->picture.empty();
    waitForQuiet();
  };
  open.replaced.connect(receiver_, follow);
  open.changed.connect(receiver_, [this] {
    keeper_.projectChanged();
    pictureDue_ = true;
    waitForQuiet();
  });
  const auto followMounts = [this] {
    const std::uint64_t revision = editor_.engine().library().indexRevision();
    if (std::exchange(indexRevision_, revision) != revision) keeper_.mountsChanged();
  };
  editor_.engine().assetsChanged.connect(receiver_, followMounts);
  // Take the thumbnail now: the canvas shows the old project only until the next frame.
  open.replacing.connect(receiver_, [this] { takePicture(); });
  open.startJournal();
  follow();
  followMounts();
}

Later<Result<>> Autosave::open(std::string id, int timeoutMs) {
  Result<project::Keeper::Opened> opened = co_await keeper_.open(std::move(id), timeoutMs);
  if (!opened) co_return std::unexpected(opened.error());
  if (opened->project == editor_.project().project()) co_return {};
  const std::string title = opened->project->title();
  editor_.project().open(opened->project);
  if (opened->copy) editor_.inform(tr("“{}” is open in another tab, so this is a copy", title));
  for (const Error& problem : opened->problems) editor_.warn(problem.message());
  co_return {};
}

Later<Result<std::vector<project::Keeper::Listed>>> Autosave::list() {
  co_await takePicture();
  co_return co_await keeper_.list();
}

void Autosave::flush() {
  editor_.project().catchUp();
  keeper_.retry();
}

void Autosave::waitForQuiet() {
  ++changes_;
  if (std::exchange(waiting_, true)) return;
  store_.after(kQuietMs, [this, seen = changes_] {
    waiting_ = false;
    const bool quiet = seen == changes_ && !editor_.engine().library().loading() &&
                       editor_.engine().game().state() == GameState::Editing &&
                       !editor_.history().inTransaction();
    quiet ? actWhenQuiet() : waitForQuiet();
  });
}

void Autosave::actWhenQuiet() {
  const project::Project& project = *editor_.project().project();
  const project::SceneRecord& live = *project.scene(project.open);
  const bool hasRecords = live.journal.find('\n') + 1 < live.journal.size();
  if (hasRecords && live.journal.size() * kSnapshotsPerJournal > live.snapshot->size())
    editor_.project().compact();
  takePicture();
}

Later<bool> Autosave::takePicture() {
  // A draft is not listed, so it needs no thumbnail.
  if (!keeper_.status().edited || !std::exchange(pictureDue_, false)) co_return false;
  const std::shared_ptr<project::Project> project = editor_.project().project();
  co_return co_await keeper_.setPicture(project, takePicture_());
}

}  // namespace hangar
