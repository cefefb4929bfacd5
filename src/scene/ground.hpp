#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "node/node.hpp"
#include "parkan/terrain.hpp"
#include "scene/scenery.hpp"
#include "scene/site.hpp"

namespace hangar {

class Terrain;
struct MapLook;
class Unit;

/// Where a scene's terrain and its buildings meet: buildings take their height from the terrain,
/// and the terrain is cut away under them. It does nothing until one of them changes.
class Ground {
 public:
  std::span<Terrain* const> terrains() const { return terrains_; }
  /// Of those that are shown.
  std::vector<Land> lands() const;
  const std::map<NodeId, Unit*>& units() const { return units_; }
  /// The faces of the first terrain that has loaded, shown or not, as its file has them; or null.
  const parkan::Terrain* land() const;
  /// On that terrain. Neither height is there without one, or off its edge.
  parkan::Heights heightsAt(Vec2 point) const;
  /// Of the buildings that are shown, by node id.
  std::span<const Site> sites() const { return sites_; }
  /// Those that have any of the sites.
  const std::vector<NodeId>& buildings() const { return buildings_; }

 private:
  friend class Scene;
  friend class Terrain;
  friend class Unit;

  void settle();
  std::shared_ptr<MapLook> lookOf(const std::string& mapKey);

  std::vector<Terrain*> terrains_;
  std::map<std::string, std::weak_ptr<MapLook>> looks_;
  std::map<NodeId, Unit*> units_;
  std::vector<Site> sites_;
  std::vector<NodeId> buildings_;
  bool stale_ = false;
  bool settling_ = false;
};

}  // namespace hangar
