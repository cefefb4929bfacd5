#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// One of the polygons of `Land.map`, which tile a map for path finding.
struct Areal {
  static constexpr std::uint32_t kLake = 0xF0;

  std::vector<Vec3> outline{};  ///< Counter-clockwise, not closed, and often concave.
  bool walkable = true;
  std::uint32_t groundClass = 1;

  bool isLake() const { return (groundClass & kLake) == kLake; }
  Box box() const;
  /// A point inside it, from which the game measures paths.
  Vec2 anchor() const;
};

/// The stored links and search grid follow from the outlines, so they are checked and left out.
Result<std::vector<Areal>> readAreals(Bytes file);
/// Areals are linked where they share both ends of an edge.
Result<Buffer> writeAreals(std::span<const Areal> areals);

/// For each areal, those that share an edge with it.
std::vector<std::vector<std::size_t>> neighboursOf(std::span<const Areal> areals);
/// The areal that contains `point`, or null.
const Areal* arealAt(std::span<const Areal> areals, Vec2 point);

}  // namespace hangar::parkan
