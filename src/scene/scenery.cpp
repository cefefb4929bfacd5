#include "scene/scenery.hpp"

#include <set>

#include "scene/ground/ground.hpp"
#include "scene/scene.hpp"

namespace hangar {

Scenery Scenery::of(Scene& scene) {
  const DrawItems& drawn = scene.drawItems();
  const Ground& ground = scene.ground();
  return {drawn.items(), drawn.bounds(), drawn.mayHaveMissing(), ground.lands(),
          ground.buildings()};
}

std::vector<const Land*> Scenery::landsAmong(const std::function<bool(const Land&)>& wanted) const {
  std::set<std::pair<const GroundMesh*, bool>> seen;
  std::vector<const Land*> chosen;
  for (const Land& land : lands) {
    if (wanted(land) && seen.emplace(land.mesh.get(), land.walkable != nullptr).second) {
      chosen.push_back(&land);
    }
  }
  return chosen;
}

}  // namespace hangar
