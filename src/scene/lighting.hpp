#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/math.hpp"
#include "model/sky.hpp"
#include "node/node.hpp"

namespace hangar {

namespace assets {
struct Sky;
}
class Scene;

struct LightSource {
  Vec3 colour{1};         ///< May exceed 1.
  Vec3 direction = -kUp;  ///< The way the light travels; unit length.
  Vec3 position{0};
  float range = 0;  ///< Above 0 it is a point or a spot light.
  /// a0 + a1 x + a2 x², where x falls from 1 at the light to 0 at its range.
  Vec3 falloff{0, 1, 0};
  bool highlights = true;
  NodeId only = 0;  ///< The one node that it lights; 0 for all.
  /// Of a spot light, in radians from `direction`: where it starts to fade, and where it ends.
  Vec2 cone{0};
  bool shadows = false;  ///< Never for a point light.

  bool isSpot() const { return cone.y > 0; }
};

/// One of the game's skies at one moment.
struct Dome {
  std::shared_ptr<const assets::Sky> sky;  ///< Never null.
  model::SkyMoment moment;
};

struct Atmosphere {
  Vec3 sceneColour{0.3F};  ///< No surface is lit less than this.
  Vec3 zenith{0.13F, 0.2F, 0.33F};
  Vec3 horizon{0.47F, 0.52F, 0.58F};  ///< Also the colour of the fog.
  Vec3 ground{0.16F, 0.17F, 0.19F};
  float fogStart = 0;
  float fogEnd = 0;  ///< No fog unless it is beyond the start.
  /// Takes the place of the gradient, and each picture's `horizon` is then the one that it faces.
  std::optional<Dome> dome{};
};

struct Lighting {
  Atmosphere atmosphere{};
  std::vector<LightSource> lights{};

  /// From the first Sky or else Environment, and the visible Lights. A scene with neither a Sky nor
  /// a directional Light gets a sun and a fill light, so that a model on its own can be seen.
  static Lighting of(Scene& scene);
};

}  // namespace hangar
