#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "assets/loading/slot.hpp"
#include "assets/mounts/index.hpp"
#include "assets/mounts/read_queue.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {

/// The assets that someone holds, of all kinds, and the running of their loaders.
class Cache {
 public:
  /// The result of a call to `work`.
  struct Progress {
    bool changed = false;
    std::vector<Error> problems;
    /// What the new values refer to. It is up to the caller to `start` them.
    std::vector<std::shared_ptr<Slot>> parts;
  };

  /// The cache must live until no slot is loading, or as long as `reads` does.
  Cache(const Index& index, ReadQueue& reads) : index_(index), reads_(reads) {}

  /// The slot that `kLoader` fills for `ref`. A new one stays Pending until it is started.
  template <auto kLoader>
  std::shared_ptr<SlotOf<kLoader>> slot(std::string_view ref) {
    Slot::Key key{&SlotOf<kLoader>::kTag, keyOf(ref)};
    std::shared_ptr<Slot> found = slots_[key].lock();
    if (!found) found = adopt(std::make_shared<SlotOf<kLoader>>(), std::move(key), ref);
    return std::static_pointer_cast<SlotOf<kLoader>>(found);
  }

  /// Queues its first load; later calls do nothing.
  void start(const std::shared_ptr<Slot>& slot);
  /// Queues the slots for which the index now has other answers.
  void refresh();

  const std::map<Slot::Key, std::weak_ptr<Slot>>& slots() const { return slots_; }
  bool hasWork() const { return !runnable_.empty(); }
  /// Whether any loader has yet to finish.
  bool busy() const { return hasWork() || fetching_ > 0; }
  /// Runs the loaders that can run.
  Progress work();

 private:
  std::shared_ptr<Slot> adopt(std::shared_ptr<Slot> slot, Slot::Key key, std::string_view ref);
  void run(const std::shared_ptr<Slot>& slot, Progress& progress);
  void fetchFor(const std::shared_ptr<Slot>& slot, const Load& load);
  /// Counts an answer for `held`, and queues its loader after the last. Null if the slot is gone.
  std::shared_ptr<Slot> answered(const std::weak_ptr<Slot>& held);
  void linger(std::shared_ptr<Slot> slot, std::size_t bytes);

  const Index& index_;
  ReadQueue& reads_;
  std::map<Slot::Key, std::weak_ptr<Slot>> slots_;
  std::size_t sweepAt_ = 0;
  std::size_t fetching_ = 0;
  std::deque<std::weak_ptr<Slot>> runnable_;
  std::deque<std::pair<std::shared_ptr<Slot>, std::size_t>> lingering_;  ///< Oldest first.
  std::size_t lingeringBytes_ = 0;
};

}  // namespace hangar::assets
