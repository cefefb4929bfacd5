#include "assets/loading/cache.hpp"

#include <algorithm>

#include "assets/loading/load.hpp"
#include "core/limits.hpp"

namespace hangar::assets {
namespace {

constexpr std::size_t kLingeringBytes = 64 * limits::kMebibyte;

/// An asset is Missing only if an index lookup failed. If a reader finds something missing inside
/// the file's bytes, the asset is Failed.
State stateAfter(const Error& error, const std::vector<Slot::Lookup>& lookups) {
  const bool fromIndex = std::ranges::any_of(lookups, [&](const Slot::Lookup& lookup) {
    return !lookup.answer && lookup.answer.error().fault == error.fault &&
           lookup.answer.error().ref == error.ref;
  });
  return fromIndex && error.fault == Fault::Missing ? State::Missing : State::Failed;
}

}  // namespace

std::shared_ptr<Slot> Cache::adopt(std::shared_ptr<Slot> slot, Slot::Key key,
                                   std::string_view ref) {
  slots_[key] = slot;
  slot->key = std::move(key);
  slot->ref = ref;
  slot->status().loading = true;
  // Sweeping only when the table has doubled keeps the cost per slot constant.
  if (slots_.size() > sweepAt_) {
    std::erase_if(slots_, [](const auto& item) { return item.second.expired(); });
    sweepAt_ = 2 * slots_.size();
  }
  return slot;
}

void Cache::start(const std::shared_ptr<Slot>& slot) {
  if (!std::exchange(slot->started, true)) runnable_.push_back(slot);
}

void Cache::refresh() {
  // Release the lingering assets: unused ones must not be reloaded, or be reported as missing.
  lingering_.clear();
  lingeringBytes_ = 0;
  const auto outdated = [this](const Slot::Lookup& lookup) {
    return lookup.answer != (lookup.namer.empty() ? index_.find(lookup.ref)
                                                  : index_.findNamedBy(lookup.namer, lookup.ref));
  };
  for (const auto& [key, held] : slots_) {
    // Skip slots that are loading: their loader will run again and repeat its lookups anyway.
    const std::shared_ptr<Slot> slot = held.lock();
    if (slot && !slot->status().loading && std::ranges::any_of(slot->lookups, outdated)) {
      slot->status().loading = true;
      runnable_.push_back(slot);
    }
  }
}

Cache::Progress Cache::work() {
  Progress progress;
  while (!runnable_.empty()) {
    const std::shared_ptr<Slot> slot = runnable_.front().lock();
    runnable_.pop_front();
    if (slot) run(slot, progress);
  }
  return progress;
}

void Cache::run(const std::shared_ptr<Slot>& slot, Progress& progress) {
  Load load(*this, index_, *slot);
  const Result<std::shared_ptr<const void>> value = slot->build(load);
  Status& status = slot->status();
  if (!load.ready()) {
    if (status.absent()) {
      status = {.loading = true};
      progress.changed = true;
    }
    fetchFor(slot, load);
    return;
  }

  slot->fetched.clear();
  slot->decoded.clear();
  slot->lookups = std::move(load.lookups_);
  slot->parts.assign(load.parts_.begin(), load.parts_.end());
  slot->assign(value.value_or(nullptr));
  if (value) {
    status = {.state = State::Ready};
    progress.parts.insert(progress.parts.end(), load.parts_.begin(), load.parts_.end());
    if (load.lingering_ > 0) linger(slot, load.lingering_);
  } else {
    status = {.state = stateAfter(value.error(), slot->lookups), .error = value.error()};
    load.report(value.error());
  }
  progress.problems.insert(progress.problems.end(), load.problems_.begin(), load.problems_.end());
  progress.changed = true;
}

void Cache::fetchFor(const std::shared_ptr<Slot>& slot, const Load& load) {
  slot->unanswered = load.wanted_.size() + load.encoded_.size();
  fetching_ += slot->unanswered;
  const std::weak_ptr held = slot;
  for (const Source& source : load.wanted_) {
    fetch(reads_, source, [this, held, source](Result<Buffer> bytes) {
      if (const auto asker = answered(held)) asker->fetched.emplace(source, std::move(bytes));
    });
  }
  for (const auto& [piece, encoded] : load.encoded_) {
    reads_.decode(encoded.codec, encoded.bytes, [this, held, piece](auto decoded) {
      if (const auto asker = answered(held)) asker->decoded.emplace(piece, std::move(decoded));
    });
  }
}

void Cache::linger(std::shared_ptr<Slot> slot, std::size_t bytes) {
  lingering_.emplace_back(std::move(slot), bytes);
  for (lingeringBytes_ += bytes; lingeringBytes_ > kLingeringBytes; lingering_.pop_front()) {
    lingeringBytes_ -= lingering_.front().second;
  }
}

std::shared_ptr<Slot> Cache::answered(const std::weak_ptr<Slot>& held) {
  --fetching_;
  std::shared_ptr<Slot> asker = held.lock();
  // Run this slot first, so that its bytes are consumed before more are requested.
  if (asker && --asker->unanswered == 0) runnable_.push_front(asker);
  return asker;
}

}  // namespace hangar::assets
