#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "assets/index.hpp"
#include "assets/read_queue.hpp"
#include "assets/report.hpp"

namespace hangar::assets {

/// The files of one drop, from their paths until all have been examined.
class Drop {
 public:
  /// Starts the reads. It must live until it is `ready`, or as long as `reads` does.
  Drop(ReadQueue& reads, std::vector<DroppedFile> files, std::string_view mount);
  Drop(const Drop&) = delete;
  Drop& operator=(const Drop&) = delete;
  ~Drop() = default;

  bool ready() const { return unexamined_ == 0; }
  /// Once it is ready.
  const std::vector<std::shared_ptr<const File>>& files() const { return files_; }
  Report addTo(Index& index) const;

 private:
  std::vector<std::shared_ptr<const File>> files_;
  std::vector<Error> problems_;
  std::size_t repeated_ = 0;  ///< Files that gave way to a later one of this drop.
  std::size_t unexamined_ = 0;
};

}  // namespace hangar::assets
