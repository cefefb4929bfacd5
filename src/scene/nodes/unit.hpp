#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "assets/types/world.hpp"
#include "scene/ground/site.hpp"
#include "scene/nodes/model.hpp"

namespace hangar {

/// A unit or a building from a `.dat`, or one prototype such as a tree. Its parts are joined into
/// one model, and a building cuts the terrain away under itself.
class Unit : public Model {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Its type word, parts, footprint and path. Null unless it is in a scene and has loaded.
  const assets::Design* design() const;
  /// Whether its chassis is one that flies. False until it has loaded.
  bool isFlyer() const;

 protected:
  /// Where it is shown, if not at its stored place. `world()` follows, and so everything else.
  struct Footing {
    /// At the mean height of the ground along its outer ring, if it has one and that is on the map.
    bool levelled = false;
    /// At this vertex of the host's path and turned as the host is, if the host has that vertex.
    const Unit* host = nullptr;
    std::size_t vertex = 0;
  };

  /// Asked again after each change to this node, a building, the terrain or the assets. It runs
  /// while the scene settles, so it may read properties and the tree but not `world()`.
  virtual Footing footing() const { return {}; }
  /// Call when something else has changed the answer of `footing` or `describe`.
  void refresh();

  assets::Shared<assets::Model> open(assets::Library& library) const override;
  Mat4 shownAt(const Mat4& stored) override;
  void pulse() override;
  void leave() override;
  void placed(const Mat4& world, LayerMask layerBit) override;

 private:
  friend class Ground;

  const assets::Model* loaded() const;
  std::optional<Vec3> pathPointAsPlaced(std::size_t vertex) const;
  /// Places the unit anew if it has or had a footing. `guests` picks units with a host, or without.
  void findFooting(bool guests);
  void addSites(std::vector<Site>& sites) const;

  bool hadFooting_ = false;
  bool hadFootprint_ = false;
};

}  // namespace hangar
