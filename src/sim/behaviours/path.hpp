#pragma once

#include <cstdint>
#include <vector>

#include "scene/nodes/marker.hpp"
#include "sim/behaviour.hpp"

namespace hangar {

/// A point of the `Path` above it.
class Waypoint : public Marker {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  Marking marking() const override { return {.colour = kColour}; }

  /// From now on it stays where it is in the world, while the node above it travels.
  void pin();

  static constexpr Vec3 kColour{0.45F, 0.8F, 1};

 protected:
  bool followsParent() const override { return !pinned_; }

 private:
  bool pinned_ = false;
};

/// Carries its parent along the `Waypoint`s below it, at a steady speed.
class Path : public Behaviour {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  bool carries() const override { return true; }

  /// In the world, as straight pieces. A loop's course ends where it began.
  std::vector<Vec3> course() const;

 protected:
  void tick(Simulation& simulation, float seconds) override;

 private:
  enum class Mode : std::uint8_t { Loop, BackAndForth, Once };

  float speed_ = 3;
  Mode mode_ = Mode::Loop;
  bool smooth_ = true;
  bool faceAhead_ = true;
  bool onGround_ = false;

  double travelled_ = 0;
};

}  // namespace hangar
