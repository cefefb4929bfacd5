#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "land/net.hpp"
#include "land/patch.hpp"

namespace hangar::land {

/// A net with its patches and its liquid, and the faces made from them. The faces do not depend on
/// the order of the edits. A copy is cheap, and shares its squares.
class Landscape {
 public:
  /// With no liquid but the stored map's.
  explicit Landscape(std::shared_ptr<const Net> net);

  /// `patches` are by square, and may be fewer. Only the squares that differ are made again.
  Landscape with(std::span<const SharedBytes> patches, const std::optional<Flood>& flood) const;

  const Net& net() const { return *net_; }
  const parkan::Terrain& terrain() const { return terrain_; }
  const std::optional<Flood>& flood() const { return flood_; }
  Change changeAt(KnotIndex knot) const;
  float heightAt(KnotIndex knot) const {
    return net_->knots()[knot].position.z + changeAt(knot).metres();
  }

  /// Whether it differs from the stored map. One made in Hangar always does.
  bool isChanged() const;
  /// Whether the square's patch is damaged or was made for another map, and so does nothing.
  bool isStray(std::size_t square) const {
    return square >= patches_.size() ||
           (!patches_[square].bytes.bytes().empty() && !patches_[square].changes);
  }
  /// With every square made afresh, so that all are cut at the waterline alike.
  parkan::Terrain remade() const;

 private:
  struct Patch {
    SharedBytes bytes{};
    std::shared_ptr<const std::vector<Change>> changes{};  ///< Null for none.
  };

  /// Around the knots that differ from `before` in a square, and those next to them.
  Box reachOf(std::size_t square, const Landscape& before) const;
  /// What the rises around a knot add to its normal, at a z of 1.
  Vec2 tiltAt(KnotIndex knot) const;
  parkan::TerrainSquare makeSquare(std::size_t index, bool mayBeStored) const;

  std::shared_ptr<const Net> net_;
  std::vector<Patch> patches_;
  std::optional<Flood> flood_;
  parkan::Terrain terrain_;  ///< Without squares until the first `with`, unless it is stored.
};

}  // namespace hangar::land
