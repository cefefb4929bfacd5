#include "scene/ground.hpp"

#include <algorithm>
#include <set>

#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

std::vector<Terrain*> Ground::shownTerrains(const std::function<bool(Terrain&)>& wanted) const {
  std::set<std::pair<const assets::Map*, bool>> seen;
  std::vector<Terrain*> shown;
  for (Terrain* terrain : terrains_) {
    if (terrain->layerBit() == 0 || (wanted && !wanted(*terrain))) continue;
    if (seen.emplace(terrain->map(), terrain->showsWalkable()).second) shown.push_back(terrain);
  }
  return shown;
}

std::shared_ptr<MapLook> Ground::lookOf(const std::string& mapKey) {
  std::shared_ptr<MapLook> look = looks_[mapKey].lock();
  if (!look) looks_[mapKey] = look = std::make_shared<MapLook>();
  return look;
}

const parkan::Terrain* Ground::land() const {
  for (const Terrain* terrain : terrains_) {
    if (const assets::Map* map = terrain->map()) return &map->data;
  }
  return nullptr;
}

parkan::Heights Ground::heightsAt(Vec2 point) const {
  const parkan::Terrain* faces = land();
  return faces != nullptr ? parkan::heightsAt(*faces, point) : parkan::Heights{};
}

void Ground::settle() {
  if (!stale_ || std::exchange(settling_, true)) return;
  // Hosts come to rest before their guests do.
  for (const bool guests : {false, true}) {
    for (const auto& [id, unit] : units_) unit->findFooting(guests);
  }
  sites_.clear();
  for (const auto& [id, unit] : units_) unit->addSites(sites_);
  stale_ = settling_ = false;
}

}  // namespace hangar
