#pragma once

#include <cstddef>
#include <vector>

#include "model/timeline.hpp"
#include "parkan/unit/mechanism.hpp"

namespace hangar::assets {

/// A channel that aims a turret or a gun, with the turns that its frames give the node.
struct Swivel {
  std::size_t node = 0;  ///< Of the whole unit.
  bool pitches = false;
  parkan::NodeChannel channel{};
  float sense = 1;            ///< 1 if a rising value turns left or up, and otherwise -1.
  std::vector<Quat> turns{};  ///< From the rest pose, at even steps of the value.

  model::Turn turnAt(float value) const;
  /// The value that is `radians` to the left of ahead, or above level, as far as it can go.
  float valueFor(float radians) const;
};

/// The swivels of one part's turret, whose nodes start at `firstNode` of the unit.
std::vector<Swivel> swivelsOf(const model::Mesh& part, const parkan::Mechanism& mechanism,
                              std::size_t firstNode);
/// Finds each swivel's `sense` in the finished unit, where a turret may hang upside down.
void orient(std::vector<Swivel>& swivels, const model::Mesh& unit);

}  // namespace hangar::assets
