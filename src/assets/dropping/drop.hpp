#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include "assets/dropping/layout.hpp"
#include "assets/mounts/read_queue.hpp"
#include "assets/report.hpp"

namespace hangar::assets {

/// The files of one drop, from when they have their places until all have been examined.
class Drop {
 public:
  /// Starts the reads. The drop must live until it is `ready`, or as long as `reads` does.
  Drop(ReadQueue& reads, Placement placement);
  Drop(const Drop&) = delete;
  Drop& operator=(const Drop&) = delete;
  ~Drop() = default;

  bool ready() const { return unexamined_ == 0; }
  /// Call only once the drop is `ready`.
  Report addTo(Index& index);

 private:
  void addMount(Mount mount, Index::Files files, Index& index);

  std::vector<Mount> mounts_;
  std::deque<Index::Files> examined_;  ///< One for each mount.
  Report report_;
  std::size_t unexamined_ = 0;
};

/// Refuses a drop of too many files.
Result<> checkDropSize(std::size_t files);

}  // namespace hangar::assets
