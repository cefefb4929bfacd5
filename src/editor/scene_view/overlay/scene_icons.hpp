#pragma once

#include <cstdint>
#include <vector>

#include "scene/scene.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

/// Stands for a node that has no mesh to see or click.
struct SceneIcon {
  enum class Kind : std::uint8_t { Corner, Base, Zone, Deposit, Camera, Sun, Lamp, Effect, Sound };
  static constexpr float kRadius = 13;  ///< In CSS pixels.

  NodeId node;
  Kind kind;
  Vec2 pixel;
  float depth;
  Vec3 colour;
  bool locked;
};

/// Of the shown cameras, lights, effects and sounds in the picture, from back to front.
std::vector<SceneIcon> buildIcons(Scene& scene, const Projector& projector, float pixelRatio);

}  // namespace hangar
