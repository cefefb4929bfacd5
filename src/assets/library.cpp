#include "assets/library.hpp"

#include <algorithm>
#include <list>
#include <string>
#include <utility>

#include "assets/asset_type.hpp"
#include "assets/check.hpp"
#include "assets/dropping/drop.hpp"
#include "assets/insight.hpp"
#include "assets/loading/loaders.hpp"
#include "assets/types/mission.hpp"
#include "assets/types/script.hpp"
#include "assets/types/world.hpp"
#include "assets/units/build.hpp"
#include "assets/uses.hpp"
#include "parkan/unit/research.hpp"

namespace hangar::assets {

/// Read callbacks only store their results. All other work, and every outgoing callback, happens in
/// `advance`, which is never re-entered. So it does not matter when a reader answers.
class Library::Core {
 public:
  Core(const Library& owner, FileReader& reader)
      : owner_(owner), reads_(reader, [this] { advance(); }) {}

  /// Queues a drop. `place` is called once the earlier drops have taken effect.
  void add(std::function<Placement()> place, ReportCallback done) {
    drops_.push_back({std::move(place), std::move(done)});
    advance();
  }

  template <auto kLoader>
  Shared<MadeBy<kLoader>> open(std::string_view ref) {
    const auto slot = cache_.slot<kLoader>(ref);
    start(slot);
    return SlotOf<kLoader>::share(slot);
  }

  std::shared_ptr<const Status> any(std::string_view ref) {
    const Result<Source> source = index_.find(ref);
    const auto load = source ? typeOf((*source)->listed.kind).load : nullptr;
    if (load == nullptr) return nullptr;
    const std::shared_ptr<Slot> slot = load(cache_, ref);
    start(slot);
    return {slot, &slot->status()};
  }

  void bytes(std::string_view ref, std::size_t most, BytesCallback done,
             decltype(&Index::find) find = &Index::find) {
    afterDrops([this, most, find, ref = std::string(ref), done = std::move(done)] {
      Result<Source> source = (index_.*find)(ref);
      if (!source) {
        done(std::unexpected(source.error()));
        return;
      }
      if (const Entry& whole = **source;
          whole.listed.size > most && whole.payload && !whole.packed) {
        const auto start = std::make_shared<Entry>(whole);
        start->listed.size = start->payload->size = most;
        source = start;
      }
      ++fetching_;
      fetch(reads_, *source, [this, most, done](Result<Buffer> bytes) {
        --fetching_;
        if (bytes && bytes->size() > most) bytes->resize(most);
        const auto held = std::make_shared<Result<Buffer>>(std::move(bytes));
        soon([done, held] { done(std::move(*held)); });
      });
    });
  }

  /// Lets `change` edit the index, then reloads the assets that are affected.
  void changeIndex(const std::function<void(Index&, ProblemLog&)>& change) {
    change(index_, reported_);
    followIndex();
    advance();
  }

  void check(ReportCallback done, Sweep sweep) {
    afterDrops([this, sweep, done = std::move(done)] {
      checks_.push_back({std::make_unique<Check>(index_, reads_, sweep), done});
      advance();
    });
  }

  Check* running(Sweep sweep) const {
    const auto found = std::ranges::find_if(
        checks_, [sweep](const RunningCheck& each) { return each.check->sweep() == sweep; });
    return found != checks_.end() ? found->check.get() : nullptr;
  }

  void when(std::function<bool()> due, std::function<void()> act) {
    waiters_.push_back({std::move(due), std::move(act)});
    advance();
  }

  std::shared_ptr<const void> holdStill() {
    ++holds_;
    return {this, [this](const void* /*core*/) {
              if (--holds_ == 0 && cache_.hasWork()) advance();
            }};
  }

  const Index& index() const { return index_; }
  const Cache& cache() const { return cache_; }
  std::uint64_t revision() const { return revision_; }
  std::uint64_t bytesRead() const { return reads_.bytesRead(); }
  std::uint64_t indexRevision() const { return indexRevision_; }
  bool loading() const { return !drops_.empty() || fetching_ > 0 || cache_.busy(); }
  bool busy() const { return loading() || !checks_.empty() || reads_.busy(); }

 private:
  struct QueuedDrop {
    std::function<Placement()> place;
    ReportCallback done;
    std::unique_ptr<Drop> begun{};
  };
  struct RunningCheck {
    std::unique_ptr<Check> check;
    ReportCallback done;
  };
  struct Waiter {
    std::function<bool()> due;
    std::function<void()> act;
  };

  void start(const std::shared_ptr<Slot>& slot) {
    if (slot->started) return;
    cache_.start(slot);
    advance();
  }

  void soon(std::function<void()> act) {
    when([] { return true; }, std::move(act));
  }

  void afterDrops(std::function<void()> act) {
    when([this] { return drops_.empty(); }, std::move(act));
  }

  void advance() {
    again_ = true;
    if (std::exchange(advancing_, true)) return;
    while (std::exchange(again_, false)) {
      advanceDrops();
      // Loads wait for pending drops, or files that are about to arrive would be reported missing.
      if (drops_.empty()) {
        advanceLoads();
        advanceChecks();
      }
      wakeWaiters();
      announce();
    }
    advancing_ = false;
  }

  void advanceDrops() {
    while (!drops_.empty()) {
      QueuedDrop& next = drops_.front();
      if (!next.begun) next.begun = std::make_unique<Drop>(reads_, next.place());
      if (!next.begun->ready()) return;

      Report report = next.begun->addTo(index_);
      for (const std::string& ref : report.taken) reported_.forget(ref);
      for (const Error& problem : report.problems) reported_.add(problem);
      followIndex();
      reply(std::move(next.done), std::move(report));
      drops_.pop_front();
    }
  }

  void followIndex() {
    cache_.refresh();
    ++revision_;
    ++indexRevision_;
  }

  void advanceLoads() {
    while (cache_.hasWork() && drops_.empty() && holds_ == 0) {
      const Cache::Progress progress = cache_.work();
      if (progress.changed) ++revision_;
      for (const auto& part : progress.parts) cache_.start(part);
      for (const Error& problem : progress.problems) {
        if (reported_.add(problem) && owner_.onProblem) owner_.onProblem(problem);
      }
    }
  }

  void advanceChecks() {
    std::erase_if(checks_, [this](const RunningCheck& running) {
      const bool over = running.check->advance();
      if (over) reply(running.done, running.check->report());
      return over;
    });
  }

  void reply(ReportCallback done, Report report) {
    if (!done) return;
    soon([done = std::move(done), report = std::move(report)] { done(report); });
  }

  void wakeWaiters() {
    for (auto waiter = waiters_.begin(); waiter != waiters_.end();) {
      if (waiter->due()) {
        waiter->act();
        waiter = waiters_.erase(waiter);
      } else {
        ++waiter;
      }
    }
  }

  void announce() {
    std::size_t percent = 0;
    for (const RunningCheck& running : checks_) {
      const auto [done, total] = running.check->progress();
      percent += 100 * done / std::max<std::size_t>(total, 1);
    }
    const std::tuple now(revision_, loading(), busy(), percent);
    if (std::exchange(announced_, now) != now && owner_.onChange) owner_.onChange();
  }

  const Library& owner_;
  Index index_;
  ReadQueue reads_;
  Cache cache_{index_, reads_};
  ProblemLog reported_;
  std::list<QueuedDrop> drops_;
  std::list<RunningCheck> checks_;
  std::list<Waiter> waiters_;
  std::uint64_t revision_ = 0;
  std::uint64_t indexRevision_ = 0;
  std::size_t fetching_ = 0;
  std::size_t holds_ = 0;
  std::tuple<std::uint64_t, bool, bool, std::size_t> announced_{};
  bool advancing_ = false;
  bool again_ = false;
};

Library::Library(FileReader& reader) : core_(std::make_unique<Core>(*this, reader)) {}
Library::~Library() = default;

void Library::add(std::vector<DroppedFile> files, ReportCallback done) {
  core_->add(
      [this, files = std::move(files)]() mutable {
        const Result<> fits = checkDropSize(files.size());
        return fits ? placeFiles(std::move(files), core_->index())
                    : Placement{.problems = {fits.error()}};
      },
      std::move(done));
}

void Library::mount(Mount mount, ReportCallback done) {
  core_->add([mount = std::move(mount)] { return Placement{.mounts = {mount}}; }, std::move(done));
}

void Library::mountDemo(std::vector<DroppedFile> files, ReportCallback done) {
  for (DroppedFile& file : files) file.path.insert(0, kDemoMount);
  mount({.role = Mount::Role::Demo, .name = "Demo pack", .files = std::move(files)},
        std::move(done));
}

void Library::unmount(MountId id) {
  core_->changeIndex([id](Index& index, ProblemLog& reported) {
    index.remove(id);
    reported = {};
  });
}

const std::vector<Mount>& Library::mounts() const { return core_->index().mounts(); }
const OwnFiles& Library::ownFiles() const { return core_->index().ownFiles(); }

FileChanges Library::exchangeFiles(const FileChanges& changes) {
  FileChanges before;
  core_->changeIndex([&](Index& index, ProblemLog& reported) {
    before = index.exchange(changes);
    for (const auto& [key, file] : changes) {
      reported.forget(key);
      // Mark it as already reported: the user has just deleted or renamed the file, and needs no
      // warning.
      if (!file) reported.add({Fault::Missing, "", key});
    }
  });
  return before;
}

void Library::setProject(const OwnFiles& files, const Mods& mods) {
  if (files.empty() && mods.empty() && ownFiles().empty() && this->mods().empty()) return;
  core_->changeIndex([&](Index& index, ProblemLog& reported) {
    FileChanges changes(files.begin(), files.end());
    for (const auto& [key, file] : index.ownFiles()) changes.try_emplace(key);
    index.exchange(changes);
    for (const auto& [key, mod] : Mods(index.mods())) index.exchange(key, std::nullopt);
    for (const auto& [key, mod] : mods) index.exchange(key, mod);
    reported = {};
  });
}

const std::vector<Listed>& Library::list(std::optional<Kind> kind) const {
  return core_->index().list(kind);
}

Result<Listed> Library::find(std::string_view ref) const {
  return core_->index().find(ref).transform([](const Source& source) { return source->listed; });
}

void Library::bytes(std::string_view ref, BytesCallback done) {
  core_->bytes(ref, SIZE_MAX, std::move(done));
}

void Library::head(std::string_view ref, std::size_t most, BytesCallback done) {
  core_->bytes(ref, most, std::move(done));
}

void Library::droppedBytes(std::string_view ref, BytesCallback done) {
  core_->bytes(ref, SIZE_MAX, std::move(done), &Index::findDropped);
}

Shared<Model> Library::model(std::string_view ref) { return core_->open<loadModel>(ref); }
Shared<Wear> Library::wear(std::string_view ref) { return core_->open<loadWear>(ref); }
Shared<Material> Library::material(std::string_view ref) { return core_->open<loadMaterial>(ref); }
Shared<Texture> Library::texture(std::string_view ref) { return core_->open<loadTexture>(ref); }
Shared<Effect> Library::effect(std::string_view ref) { return core_->open<loadEffect>(ref); }
Shared<Sound> Library::sound(std::string_view ref) { return core_->open<loadSound>(ref); }
Shared<Rig> Library::rig(const RigRefs& refs) { return core_->open<loadRig>(refs.joined()); }
Shared<Model> Library::unit(std::string_view ref) { return core_->open<loadUnit>(ref); }
Shared<Build> Library::build(std::string_view ref) { return core_->open<loadBuild>(ref); }
Shared<parkan::Part> Library::part(std::string_view ref) { return core_->open<loadPart>(ref); }
Shared<Map> Library::map(std::string_view ref) { return core_->open<loadMap>(ref); }
Shared<Areals> Library::areals(std::string_view ref) { return core_->open<loadAreals>(ref); }
Shared<Sky> Library::sky(std::string_view ref) { return core_->open<loadSky>(ref); }
Shared<Script> Library::script(std::string_view ref) { return core_->open<loadScript>(ref); }
Shared<Prefab> Library::prefab(std::string_view ref) { return core_->open<loadPrefab>(ref); }
Shared<Mission> Library::mission(std::string_view ref) { return core_->open<loadMission>(ref); }

Shared<parkan::Research> Library::research(std::string_view ref) {
  return core_->open<loadResearch>(ref);
}

Shared<Explosion> Library::explosion(std::string_view ref) {
  return core_->open<loadExplosion>(ref);
}

std::shared_ptr<const Status> Library::any(std::string_view ref) { return core_->any(ref); }

Uses Library::usesOf(std::span<const std::string> refs) const {
  return assets::usesOf(refs, core_->cache());
}

void Library::whenSettled(std::shared_ptr<const Status> asset, std::function<void()> done) {
  core_->when([asset = std::move(asset)] { return !asset->loading; }, std::move(done));
}

void Library::whenIdle(std::function<void()> done) {
  core_->when([this] { return !loading(); }, std::move(done));
}

Shared<Chains> Library::chains(std::string_view model) { return core_->open<loadChains>(model); }

Shared<parkan::Palette> Library::outsidePalette(std::string_view texture) {
  return core_->open<loadOutsidePalette>(texture);
}

Result<Mod> Library::blankMod(std::string_view ref) const {
  const Source source = HANGAR_TRY(core_->index().find(ref));
  Mod mod{.ref = source->listed.ref, .type = source->type, .attributes = source->attributes};
  if (const auto earlier = mods().find(keyOf(mod.ref)); earlier != mods().end())
    mod.original = earlier->second.original;
  const std::string byPosition = text("{}:#", fileOf(mod.ref));
  const auto sharesName = [&](const Listed& other) {
    return other.ref.starts_with(byPosition) &&
           keyOf((*core_->index().find(other.ref))->name) == keyOf(source->name);
  };
  // Even the first entry with a repeated name depends on position: if it is removed, the next one
  // takes over its ref.
  if (leafOf(mod.ref) != source->name || std::ranges::any_of(list(), sharesName))
    mod.archiveSize = HANGAR_TRY(core_->index().findDropped(fileOf(ref)))->listed.size;
  return mod;
}

bool Library::wasDropped(std::string_view ref) const {
  return core_->index().findDropped(ref).has_value();
}

const Mods& Library::mods() const { return core_->index().mods(); }

std::optional<Mod> Library::exchangeMod(const std::string& ref, std::optional<Mod> mod) {
  std::optional<Mod> old;
  core_->changeIndex([&](Index& index, ProblemLog& reported) {
    old = index.exchange(ref, std::move(mod));
    reported.forget(fileOf(ref));
  });
  return old;
}

void Library::check(ReportCallback done, Sweep sweep) { core_->check(std::move(done), sweep); }

std::optional<Progress> Library::progressOf(Sweep sweep) const {
  const Check* check = core_->running(sweep);
  return check != nullptr ? std::optional(check->progress()) : std::nullopt;
}

void Library::cancel(Sweep sweep) {
  if (Check* check = core_->running(sweep)) check->cancel();
}

std::shared_ptr<const void> Library::holdStill() { return core_->holdStill(); }

std::uint64_t Library::indexRevision() const { return core_->indexRevision(); }
bool Library::loading() const { return core_->loading(); }
std::uint64_t Library::revision() const { return core_->revision(); }
bool Library::busy() const { return core_->busy(); }
std::uint64_t Library::bytesRead() const { return core_->bytesRead(); }

}  // namespace hangar::assets
