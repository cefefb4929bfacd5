#pragma once

#include "mission/nodes/recorded.hpp"
#include "scene/nodes/marker.hpp"

// The places of a mission that the game does not draw.
namespace hangar {

/// A trigger polygon, whose corners are the `RegionCorner`s below it.
class Region : public Recorded<SceneNode, parkan::Region> {
 public:
  static constexpr int kUnnumbered = -1;

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  bool movesByChildren() const override { return true; }
  /// The number by which scripts refer to the region.
  int number() const { return number_; }
  bool contains(Vec2 point) const;
  /// A place inside it, and how far its nearest edge is from there.
  Sphere middle() const;

 private:
  std::vector<Vec3> outline() const;

  int number_ = kUnnumbered;
};

/// Duplicate one to add a corner.
class RegionCorner : public Marker {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  Marking marking() const override;
};

/// Where the script of the clan above it has its base. Its height is not stored.
class ClanBase : public Marker {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  Marking marking() const override;
};

/// A place that the wildlife of the clan above it migrates to.
class Zone : public Recorded<Marker, parkan::Zone> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  Marking marking() const override;

  float innerRadius() const { return innerRadius_; }
  float outerRadius() const { return outerRadius_; }

 private:
  float innerRadius_ = 20;
  float outerRadius_ = 50;
};

/// Ore. Its height is not stored.
class Deposit : public Recorded<Marker, parkan::Deposit> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
  Marking marking() const override;

  float amount() const { return amount_; }
  bool discovered() const { return discovered_; }

 private:
  float amount_ = 100'000;
  bool discovered_ = true;
};

}  // namespace hangar
