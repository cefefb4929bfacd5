#include "scene/ground.hpp"

#include <algorithm>

#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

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
