#pragma once

#include <string>

#include "parkan/unit/build.hpp"

namespace hangar::assets {

/// A `.dat` with the figures of its parts, and none of their pictures.
struct Build : parkan::Build {
  std::string archive{};  ///< The ref of the `objects.rlb` that its chassis is from.
};

}  // namespace hangar::assets
