#pragma once

#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace hangar::model {

struct Joint {
  std::uint32_t node = 0;
  Mat4 inverseBind{1};  ///< From the space of the vertices to the node's.
};

/// The nodes that bend a skinned mesh. Its vertices name them by their place in `joints`.
struct Skeleton {
  std::vector<Joint> joints{};
};

}  // namespace hangar::model
