#pragma once

#include <cmath>

#include "core/math.hpp"

namespace hangar::model {

/// In the world.
struct TerrainVertex {
  Vec3 position{0};
  Vec3 normal = kUp;
  Vec2 uv{0};
  Vec2 detailUv{0};
  /// Of a face's overlay. On a liquid that has none, the rest is the colour of its bed.
  float overlayShare = 1;
};

inline TerrainVertex mix(const TerrainVertex& a, const TerrainVertex& b, float share) {
  return {glm::mix(a.position, b.position, share), glm::mix(a.normal, b.normal, share),
          glm::mix(a.uv, b.uv, share), glm::mix(a.detailUv, b.detailUv, share),
          std::lerp(a.overlayShare, b.overlayShare, share)};
}

}  // namespace hangar::model
