#include "project/storage/kept_project.hpp"

#include <algorithm>
#include <utility>

namespace hangar::project {

KeptProject::KeptProject(Store& store, Listener listener, Entry entry,
                         std::shared_ptr<Project> project)
    : store_(store),
      listener_(std::move(listener)),
      entry_(std::move(entry)),
      project_(std::move(project)),
      holdings_(entry_.id) {}

void KeptProject::resume(Store::Texts records) {
  // A loaded journal is never appended to: opening its scene takes a new snapshot.
  for (const SceneRecord& scene : project_->scenes) {
    sent_.scenes[scene.id] = {scene.snapshot, scene.journal.size()};
  }
  sent_.plan = std::make_shared<const KeptHoldings::Plan>(std::move(records));
  sent_.entry = textOf(entry_);
  holdings_.noteStored(*project_->holdings);
  confirmed_ = sent_;
}

Entry KeptProject::entry() const {
  Entry entry = entry_;
  entry.name = project_->name;
  entry.title = project_->title();
  entry.open = project_->open;
  entry.files = project_->holdings->files.size();
  entry.unstored = sent_.plan->unstored;
  entry.size = sent_.plan->size;
  entry.scenes.clear();
  for (const SceneRecord& scene : project_->scenes) {
    entry.scenes.push_back({scene.id, scene.name, scene.mission, scene.missionHash, scene.draft});
    entry.size += scene.snapshot->size() + scene.journal.size();
  }
  return entry;
}

bool KeptProject::unsaved() const {
  const bool filesDue = addingFiles_ || !confirmed_.plan->waiting.empty();
  return confirmed_.edits < project_->edits || (entry_.edited && filesDue);
}

void KeptProject::addScenes(Store::Batch& batch) {
  // A journal's last piece is rewritten until it reaches this size, to keep the number of pieces
  // low.
  constexpr std::size_t kPieceBytes = 4096;
  std::erase_if(sent_.scenes, [&](const auto& item) {
    const bool gone = project_->scene(item.first) == nullptr;
    if (gone) batch.erase.push_back(keys::scene(entry_.id, item.first));
    return gone;
  });
  for (const SceneRecord& scene : project_->scenes) {
    Written::Scene& known = sent_.scenes[scene.id];
    if (known.snapshot != scene.snapshot || known.journalSize > scene.journal.size()) {
      known = {scene.snapshot};
      batch.erase.push_back(keys::scene(entry_.id, scene.id));
      batch.put[keys::piece(entry_.id, scene.id, 0)] = *scene.snapshot;
    }
    if (known.journalSize == scene.journal.size()) continue;
    if (known.journalSize - known.lastPieceStart >= kPieceBytes) {
      ++known.lastPiece;
      known.lastPieceStart = known.journalSize;
    }
    batch.put[keys::piece(entry_.id, scene.id, known.lastPiece)] =
        scene.journal.substr(known.lastPieceStart);
    known.journalSize = scene.journal.size();
  }
}

bool KeptProject::addHoldings(Store::Batch& batch) {
  if (std::exchange(sent_.holdings, project_->holdings) == project_->holdings) return false;
  const auto before = sent_.plan;
  sent_.plan = std::make_shared<const KeptHoldings::Plan>(
      holdings_.plan(*project_->holdings, before->records));
  bool unpins = false;
  for (const auto& [key, record] : before->records) {
    if (sent_.plan->records.contains(key)) continue;
    batch.erase.push_back(key);
    unpins |= key.starts_with(keys::kPins);
  }
  for (const auto& [key, record] : sent_.plan->records) {
    const auto old = before->records.find(key);
    if (old == before->records.end() || old->second != record) batch.put[key] = record;
  }
  return unpins;
}

void KeptProject::write() {
  if (std::exchange(editsSeen_, project_->edits) != project_->edits) {
    entry_.edited = true;
    entry_.time = store_.now();
  }
  if (writesPaused_) return;
  Store::Batch batch;
  if (!sent_.entry.empty()) batch.expected = keys::entry(entry_.id);
  addScenes(batch);
  const bool unpins = addHoldings(batch);
  if (sent_.entry.empty() && !project_->picture.empty()) {
    batch.put[keys::picture(entry_.id)] = project_->picture;
  }
  const std::string entry = textOf(this->entry());
  const bool same = batch.erase.empty() && batch.put.empty() && sent_.entry == entry &&
                    sent_.edits == project_->edits && sent_.plan == confirmed_.plan;
  if (same && !writeError_) return;
  batch.put[keys::entry(entry_.id)] = sent_.entry = entry;
  sent_.edits = project_->edits;

  ++writing_;
  store_.write(std::move(batch))
      .then([self = shared_from_this(), written = sent_, generation = generation_,
             unpins](const Result<bool>& whole) {
        --self->writing_;
        if (generation == self->generation_) self->finishWrite(whole, written);
        if (whole && unpins) self->listener_.unpinned();
        self->listener_.progressed();
      });
}

void KeptProject::finishWrite(const Result<bool>& whole, Written written) {
  if (!whole) {
    writeError_ = whole.error();
    writesPaused_ = true;
    sent_ = confirmed_;
    sent_.holdings = nullptr;
    return;
  }
  writeError_.reset();
  if (*whole) {
    confirmed_ = std::move(written);
    addFiles();
    return;
  }
  // The site's data was cleared while the project was open.
  ++generation_;
  sent_ = confirmed_ = {};
  holdings_.forgetStored();
  write();
}

void KeptProject::retry() {
  writesPaused_ = filesPaused_ = false;
  write();
  if (writing_ == 0) addFiles();
}

Later<bool> KeptProject::addFiles() {
  const auto plan = confirmed_.plan;
  if (plan->waiting.empty()) fileError_.reset();
  // Only the latest plan's files are added: a later plan may have dropped these files or their
  // pins.
  if (plan->waiting.empty() || plan != sent_.plan || addingFiles_ || filesPaused_) co_return false;
  const auto self = shared_from_this();
  addingFiles_ = true;
  filesToGo_ = plan->waiting.size();
  // The pins are stored by now. Wait for any garbage collection that began before that, since it
  // could still erase these files.
  constexpr int kPatienceMs = 10'000;
  const std::string lock(kCollecting);
  if (co_await store_.hold(lock, kPatienceMs)) store_.release(lock);

  std::vector<Store::NewFile> files;
  files.reserve(plan->waiting.size());
  for (const auto& [ref, content] : plan->waiting)
    files.push_back({keys::content(content->hash), *content});
  const Result<Store::Unreadable> added =
      co_await addInBatches(store_, std::move(files), [this](std::size_t left) {
        filesToGo_ = left;
        listener_.progressed();
        return true;
      });

  addingFiles_ = false;
  filesToGo_ = 0;
  filesPaused_ = !added;
  fileError_ = added ? std::nullopt : std::optional(added.error());
  if (added) {
    std::vector<Error> unreadable;
    for (const auto& [ref, content] : plan->waiting) {
      const auto cause = added->find(keys::content(content->hash));
      if (cause == added->end()) {
        holdings_.noteStored(content);
      } else {
        holdings_.noteUnreadable(content);
        unreadable.push_back({Fault::Unreadable, cause->second, ref});
      }
    }
    if (!unreadable.empty()) listener_.unreadable(std::move(unreadable));
    sent_.holdings = nullptr;
    write();
  }
  listener_.progressed();
  co_return added.has_value();
}

}  // namespace hangar::project
