#pragma once

#include <span>
#include <vector>

#include "kit.hpp"

// More solids, for things larger or rounder than a machine.
namespace hangar::demo {

/// A convex, counter-clockwise outline raised from z = `from` to `to`. It has no underside.
Solid prism(std::span<const Vec2> outline, float from, float to, const Tile& wall, const Tile& top);
/// A convex outline in (x, z), counter-clockwise, drawn out from y = `from` to `to`.
Solid extruded(std::span<const Vec2> outline, float from, float to, const Tile& tile);
/// A regular polygon with a flat side towards +Y.
std::vector<Vec2> polygon(int sides, float radius);
/// A rectangle with its corners cut off.
std::vector<Vec2> chamfered(Vec2 low, Vec2 high, float cut);

/// With `tile` repeating every `repeat` units over all its faces, and running on between them.
Solid tiled(Solid solid, const Tile& tile, float repeat);
/// A round picture, such as an emblem, that looks along `normal`.
Solid disc(Vec3 centre, Vec3 normal, float radius, const Tile& tile);
/// A soft shadow on the ground, since the game's renderer is not asked for one.
Solid shadow(Vec2 radii);

/// A ball with dents.
struct Lump {
  Vec3 centre{0};
  Vec3 radii{1};
  Tile tile{};  ///< Runs twice round, and from top to bottom.
  int seed = 0;
  int rings = 5;
  bool faceted = false;
};

Solid lump(const Lump& shape);

}  // namespace hangar::demo
