#pragma once

#include <deque>
#include <memory>
#include <set>
#include <vector>

#include "assets/loading/cache.hpp"
#include "assets/loading/problem_log.hpp"
#include "assets/report.hpp"

namespace hangar::assets {

/// Runs a loader once on every listed asset, and on every asset that those name. It has its own
/// cache, in which no asset waits for its parts, so only a few values exist at any time.
class Check {
 public:
  Check(const Index& index, ReadQueue& reads, Sweep sweep);

  /// Does all that can be done without waiting for a read. Returns whether the check is over.
  bool advance();
  /// Starts no more loads.
  void cancel();

  Sweep sweep() const { return sweep_; }
  Progress progress() const {
    return {seen_.size() - waiting_.size() - running_.size(), seen_.size()};
  }
  const Report& report() const { return report_; }

 private:
  void queueParsing();
  void queue(std::shared_ptr<Slot> slot);
  bool mayStart() const;
  void finish(Slot& slot);
  void note(const std::vector<Error>& problems);

  const Index& index_;
  Sweep sweep_;
  Cache cache_;
  std::set<Slot::Key> seen_;
  std::deque<std::shared_ptr<Slot>> waiting_;
  std::vector<std::shared_ptr<Slot>> running_;
  ProblemLog reported_;
  Report report_;
};

}  // namespace hangar::assets
