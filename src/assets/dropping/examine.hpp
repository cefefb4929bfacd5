#pragma once

#include <functional>
#include <memory>

#include "assets/mounts/file.hpp"
#include "assets/mounts/read_queue.hpp"

namespace hangar::assets {

using FileCallback = std::function<void(std::shared_ptr<const File>)>;

/// Finds out what a file is from its first bytes and its name, and reads its directory if it has
/// one. There is always a `File`; what went wrong is among its problems.
void examine(ReadQueue& reads, const DroppedFile& dropped, FileCallback done);

}  // namespace hangar::assets
