#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scene/mission/recorded.hpp"
#include "scene/nodes/spatial.hpp"

// The places of a mission that the game does not draw.
namespace hangar {

/// How the Scene view shows a marker.
struct Marking {
  enum class Symbol : std::uint8_t { Corner, Base, Zone, Deposit };

  Symbol symbol = Symbol::Corner;
  Vec3 colour{1};
  std::vector<float> rings{};    ///< Radii of circles on the ground around it.
  std::optional<Vec3> lineTo{};  ///< In the world.
};

class Marker : public Spatial {
 public:
  Marker() { askFor(Duty::Listed); }

  virtual Marking marking() const { return {}; }
};

/// A trigger polygon, whose corners are the `RegionCorner`s below it.
class Region : public Recorded<SceneNode, parkan::Region> {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }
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
