#include "project/storage/keeper.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <nlohmann/json.hpp>

#include "assets/ref.hpp"
#include "project/storage/migration.hpp"

namespace hangar::project {
namespace {

constexpr int kRetryMs = 3000;
constexpr int kCollectAfterMs = 3000;
constexpr std::uint64_t kDraftLastsMs = std::uint64_t{30} * 24 * 3'600'000;

/// Makes titles unique: the oldest project keeps its title, and the others get numbers.
void disambiguateTitles(std::vector<Keeper::Listed>& listed) {
  std::ranges::stable_sort(listed, {},
                           [](const Keeper::Listed& each) { return each.entry.created; });
  std::set<std::string> taken;
  for (Keeper::Listed& each : listed) {
    const std::string title = each.entry.title;
    for (int number = 2; !taken.insert(each.entry.title).second; ++number) {
      each.entry.title = text("{} ({})", title, number);
    }
  }
}

}  // namespace

Keeper::Keeper(Store& store, assets::Library& library, assets::FileReader& reader)
    : store_(store),
      reader_(reader),
      mounts_(
          store, library,
          {.progressed = [this] { progress(); },
           .unreadable = [this](std::vector<Error> files) { onUnreadable(std::move(files)); }}) {}

std::shared_ptr<KeptProject> Keeper::keep(Entry entry, std::shared_ptr<Project> project) {
  project->id = entry.id;
  const auto collectSoon = [this] {
    if (std::exchange(collectionDue_, true)) return;
    store_.after(kCollectAfterMs, [this] {
      collectionDue_ = false;
      collect();
    });
  };
  const KeptProject::Listener listener{
      .progressed = [this] { progress(); },
      .unpinned = collectSoon,
      .unreadable = [this](std::vector<Error> files) { onUnreadable(std::move(files)); }};
  return kept_.emplace_back(
      std::make_shared<KeptProject>(store_, listener, std::move(entry), std::move(project)));
}

Later<std::vector<Error>> Keeper::restore(std::string tabScene) {
  std::vector<Error> problems;
  const Result<Json> old = co_await store_.readVersion1();
  if (old) {
    co_await migrate(*old, std::move(tabScene));
  } else {
    problems.push_back({old.error().fault, old.error().cause, tr("What an earlier Hangar stored")});
  }
  const auto restored = co_await mounts_.restore(old ? mountOfVersion1(*old) : std::nullopt);
  if (restored) {
    problems.insert(problems.end(), restored->begin(), restored->end());
  } else {
    problems.push_back({restored.error().fault, restored.error().cause, tr("The game's files")});
  }
  mounts_.follow();
  sweepDrafts(kDraftLastsMs).then([this](bool) { collect(); });
  co_return problems;
}

Later<bool> Keeper::migrate(Json old, std::string tabScene) {
  constexpr int kPatienceMs = 3000;  // The wait for another tab that is migrating the same data.
  std::optional<Migrated> migrated = projectOfVersion1(old, tabScene);
  if (!migrated) co_return false;
  const Result<std::vector<Entry>> stored = co_await entries();
  if (!stored) co_return false;

  Entry& entry = migrated->entry;
  auto earlier = stored->end();
  // An interrupted migration is repeated, but never over a project that the user has since edited.
  while ((earlier = std::ranges::find(*stored, entry.id, &Entry::id)) != stored->end() &&
         earlier->unstored > 0 && earlier->time != entry.time) {
    entry.id += '+';
  }
  if (migrated->hasTabScene) migratedForTab_ = entry.id;
  if (earlier != stored->end() && earlier->unstored == 0) {
    co_return (co_await store_.eraseVersion1(Store::Version1::Work)).has_value();
  }
  if (!co_await store_.hold(entry.id, kPatienceMs)) co_return false;
  // Another tab may have finished the migration while we waited for the lock.
  const Result<Store::Texts> again = co_await store_.read({keys::entry(entry.id)});
  if (!again || (earlier == stored->end() && !again->empty())) {
    store_.release(entry.id);
    co_return false;
  }
  migrating_ = keep(entry, std::make_shared<Project>(std::move(migrated->project)));
  co_return co_await Later<bool>::from([this](auto done) {
    migrationSettled_ = std::move(done);
    migrating_->write();
  });
}

Later<Result<std::vector<Entry>>> Keeper::entries() {
  const Result<Store::Texts> texts = co_await store_.read({std::string(keys::kEntries)});
  if (!texts) co_return std::unexpected(texts.error());
  std::vector<Entry> entries;
  entries.reserve(kept_.size() + texts->size());
  for (const auto& kept : kept_) entries.push_back(kept->entry());
  for (const auto& [key, words] : *texts) {
    const std::string id = key.substr(keys::kEntries.size());
    if (!std::ranges::contains(entries, id, &Entry::id)) entries.push_back(entryFrom(id, words));
  }
  std::ranges::stable_sort(entries, std::greater{}, &Entry::time);
  co_return entries;
}

Later<std::optional<Entry>> Keeper::projectToReopen(std::string tabProject) {
  const Result<std::vector<Entry>> stored = co_await entries();
  if (!stored) co_return std::nullopt;
  auto found = std::ranges::find(*stored, tabProject, &Entry::id);
  if (found == stored->end()) found = std::ranges::find(*stored, migratedForTab_, &Entry::id);
  if (found == stored->end()) found = std::ranges::find(*stored, true, &Entry::edited);
  co_return found != stored->end() ? std::optional(*found) : std::nullopt;
}

Later<Result<Keeper::Opened>> Keeper::open(std::string id, int timeoutMs) {
  // A project that was closed before its last write is newer in memory than in the store.
  for (const auto& kept : kept_) {
    if (kept->entry().id != id) continue;
    if (kept != current_) opening_ = kept;
    co_return Opened{kept->project()};
  }
  const bool holds = co_await store_.hold(id, timeoutMs);
  Result<Stored> stored = co_await readStored(store_, reader_, id);
  if (!stored) {
    if (holds) store_.release(id);
    co_return std::unexpected(stored.error());
  }
  const auto project = std::make_shared<Project>(std::move(stored->project));
  if (holds) {
    opening_ = keep(std::move(stored->entry), project);
    opening_->resume(std::move(stored->records));
  }
  co_return Opened{project, !holds, std::move(stored->problems)};
}

void Keeper::follow(const std::shared_ptr<Project>& project) {
  if (current_) current_->write();
  current_ = std::exchange(opening_, nullptr);
  if (!current_ || current_->project() != project) {
    const std::uint64_t now = store_.now();
    current_ = keep({.id = newId(), .created = now, .time = now}, project);
    store_.hold(current_->entry().id, 0);  // Cannot be contended: the id is new.
  }
  projectChanged();
}

void Keeper::projectChanged() {
  if (current_) current_->write();
  progress();
}

void Keeper::mountsChanged() {
  mounts_.follow();
  progress();
}

Later<bool> Keeper::setPicture(std::shared_ptr<Project> project, Later<std::string> picture) {
  const auto kept = std::ranges::find(kept_, project, &KeptProject::project);
  if (kept == kept_.end()) co_return false;
  const std::string key = keys::picture((*kept)->entry().id);
  std::string taken = co_await picture;
  if (taken.empty() || taken == project->picture) co_return false;
  project->picture = std::move(taken);
  co_return (co_await store_.write({.put = {{key, project->picture}}})).has_value();
}

void Keeper::retry() {
  for (const auto& kept : std::vector(kept_)) kept->retry();
  mountsChanged();
}

void Keeper::releaseClosedProjects() {
  if (migrating_ && !migrating_->busy() && !migrating_->error()) {
    migrating_.reset();
    store_.eraseVersion1(Store::Version1::Work);
  }
  for (const auto& kept : std::vector(kept_)) {
    if (kept == current_ || kept == opening_ || kept == migrating_ || kept->busy()) continue;
    const Entry entry = kept->entry();
    if (entry.edited && kept->error()) continue;
    if (std::erase(kept_, kept) == 0) continue;
    if (entry.edited || entry.id == migratedForTab_) {
      store_.release(entry.id);
      continue;
    }
    // A draft has no edits, so erase it.
    ++pendingErases_;
    store_.write({.erase = keys::all(entry.id)}).then([this, id = entry.id](const Result<bool>&) {
      store_.release(id);
      --pendingErases_;
      progress();
    });
  }
}

void Keeper::progress() {
  releaseClosedProjects();
  Status now{.project = status_.project,
             .busy = mounts_.busy() || pendingErases_ > 0,
             .filesToGo = mounts_.filesToGo()};
  for (const auto& kept : kept_) {
    now.unsaved |= kept->unsaved();
    now.busy |= kept->busy();
    now.filesToGo += kept->filesToGo();
    if (kept->error()) now.error = kept->error();
  }
  if (now.error && !std::exchange(retryDue_, true)) {
    store_.after(kRetryMs, [this] {
      retryDue_ = false;
      for (const auto& kept : std::vector(kept_)) kept->retry();
      progress();
    });
  }
  if (!now.error && mounts_.error()) {
    now.error = mounts_.error();
    now.onlyGameFiles = true;
  }
  if (current_) {
    const Entry entry = current_->entry();
    now.edited = entry.edited;
    if (!current_->error()) now.project = entry.id;
  }
  if (std::exchange(status_, now) != now) onStatus();
  if (migrationSettled_ && (!migrating_ || !migrating_->busy()))
    std::exchange(migrationSettled_, nullptr)(!migrating_);
}

Later<Result<std::vector<Keeper::Listed>>> Keeper::list() {
  const Result<std::vector<Entry>> stored = co_await entries();
  if (!stored) co_return std::unexpected(stored.error());
  Result<Store::Texts> pictures = co_await store_.read({std::string(keys::kPictures)});
  if (!pictures) co_return std::unexpected(pictures.error());
  Store::Keys ids;
  for (const Entry& entry : *stored) ids.push_back(entry.id);
  const std::set<std::string> held = co_await store_.held(std::move(ids));

  std::vector<Listed> listed;
  for (const Entry& entry : *stored) {
    if (!entry.edited) continue;
    const bool ours =
        std::ranges::contains(kept_, entry.id, [](const auto& kept) { return kept->entry().id; });
    listed.push_back({.entry = entry,
                      .picture = (*pictures)[keys::picture(entry.id)],
                      .here = current_ && current_->entry().id == entry.id,
                      .held = !ours && held.contains(entry.id)});
  }
  disambiguateTitles(listed);
  std::ranges::stable_sort(listed, std::greater{},
                           [](const Listed& each) { return each.entry.time; });
  co_return listed;
}

Later<Result<>> Keeper::remove(std::string id) {
  const bool wasLeft =
      std::erase_if(kept_, [&](const auto& kept) {
        return kept != current_ && kept != migrating_ && !kept->busy() && kept->entry().id == id;
      }) > 0;
  if (!wasLeft && !co_await store_.hold(id, 0)) {
    co_return fail(Fault::BadRequest, "that project is open in another tab");
  }
  const Result<bool> erased = co_await store_.write({.erase = keys::all(id)});
  store_.release(id);
  if (!erased) co_return std::unexpected(erased.error());
  // Sweep drafts too: a copy left by a closed tab would keep the erased project's files pinned.
  co_await sweepDrafts(0);
  co_await collect();
  retry();
  co_return {};
}

Later<bool> Keeper::sweepDrafts(std::uint64_t olderThanMs) {
  const Result<std::vector<Entry>> stored = co_await entries();
  if (!stored) co_return false;
  for (const Entry& entry : *stored) {
    const bool spared =
        entry.edited || entry.time + olderThanMs > store_.now() || entry.id == migratedForTab_;
    if (spared || !co_await store_.hold(entry.id, 0)) continue;
    // Read the entry again: another tab may have edited the project since it was listed.
    const Result<Store::Texts> texts = co_await store_.read({keys::entry(entry.id)});
    if (texts && !texts->empty() && !entryFrom(entry.id, texts->begin()->second).edited) {
      std::ignore = co_await store_.write({.erase = keys::all(entry.id)});
    }
    store_.release(entry.id);
  }
  co_return true;
}

Later<bool> Keeper::collect() {
  const std::string lock(kCollecting);
  if (!co_await store_.hold(lock, 0)) co_return false;
  Result<Store::Keys> unused = co_await store_.listFiles(std::string(keys::kContents));
  const Result<Store::Texts> pins = co_await store_.read({std::string(keys::kPins)});
  if (unused && pins) {
    std::set<std::string> pinned;
    for (const auto& [key, nothing] : *pins) pinned.insert(keys::content(assets::leafOf(key)));
    std::erase_if(*unused, [&](const std::string& key) { return pinned.contains(key); });
    if (!unused->empty()) std::ignore = co_await store_.eraseFiles(*std::move(unused));
  }
  store_.release(lock);
  co_return true;
}

}  // namespace hangar::project
