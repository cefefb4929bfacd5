#pragma once

#include "core/math.hpp"

namespace hangar::model {

/// In the world.
struct TerrainVertex {
  Vec3 position{0};
  Vec3 normal = kUp;
  Vec2 uv{0};
  Vec2 detailUv{0};
  float overlayShare = 1;  ///< Counts only on a face that has an overlay.
};

}  // namespace hangar::model
