#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "node/node.hpp"
#include "parkan/world/terrain.hpp"
#include "scene/ground/site.hpp"
#include "scene/scenery.hpp"

namespace hangar {

class Terrain;
struct MapLook;
class Unit;

/// Where a scene's terrain and its buildings meet: buildings take their height from the terrain,
/// and the terrain is cut away under them. It does nothing until one of them changes.
class Ground {
 public:
  std::span<Terrain* const> terrains() const { return terrains_; }
  /// The lands of the terrains that are shown.
  std::vector<Land> lands() const;
  const std::map<NodeId, Unit*>& units() const { return units_; }
  /// The first terrain that has ground, shown or not; or null.
  Terrain* terrain() const;
  /// The faces of `terrain()`, not cut away under buildings. Valid until the terrain next changes.
  const parkan::Terrain* land() const;
  /// On `terrain()`. Both heights are empty without a terrain, or off its edge.
  parkan::Heights heightsAt(Vec2 point) const;
  /// The sites of the buildings that are shown, by node id.
  std::span<const Site> sites() const { return sites_; }
  /// The buildings that have any of `sites()`.
  const std::vector<NodeId>& buildings() const { return buildings_; }

 private:
  friend class Scene;
  friend class Terrain;
  friend class Unit;

  void settle();
  /// Null if a new look would take the scene past `limits::kShapedCells`.
  std::shared_ptr<MapLook> lookOf(const std::string& key, std::size_t cost, const MapLook* former);
  /// Copies `original`'s looks, for a copied scene's terrains to find while the result is held.
  std::vector<std::shared_ptr<MapLook>> takeLooksOf(const Ground& original);

  std::vector<Terrain*> terrains_;
  std::map<std::string, std::weak_ptr<MapLook>> looks_;
  std::vector<std::weak_ptr<MapLook>> shaped_;  ///< The `looks_` that have a cost.
  std::map<NodeId, Unit*> units_;
  std::vector<Site> sites_;
  std::vector<NodeId> buildings_;
  bool stale_ = false;
  bool settling_ = false;
};

}  // namespace hangar
