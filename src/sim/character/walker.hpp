#pragma once

#include <optional>

#include "sim/physics/physics.hpp"

namespace hangar {

/// An upright capsule that goes where it is told, as far as walls, steps and slopes let it. It
/// floats a step's height above its feet, so what is lower does not stop it.
struct Walker {
  NodeId node = 0;  ///< The walker does not collide with this node, its own.
  float radius = 0.35F;
  float height = 1.8F;
  float stepHeight = 0.4F;
  float steepest = 50;  ///< In degrees.
  float gravity = 20;

  Vec3 feet{0};
  float rise = 0;                 ///< Its speed upwards.
  std::optional<NodeId> floor{};  ///< What it stands on.

  /// One tick with a level `step`.
  void advance(const Physics& physics, Vec2 step, float seconds);

 private:
  std::optional<Hit> sweep(const Physics& physics, Vec3 from, Vec3 step) const;
  Vec3 slide(const Physics& physics, Vec3 step) const;
  std::optional<Hit> groundAt(const Physics& physics, Vec3 place, float reach) const;
  bool canStandOn(const Hit& ground) const;
};

}  // namespace hangar
