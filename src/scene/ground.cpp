#include "scene/ground.hpp"

#include <algorithm>

#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

std::vector<Land> Ground::lands() const {
  std::map<const assets::Map*, std::shared_ptr<const GroundMesh>> meshes;
  std::vector<Land> shown;
  for (Terrain* terrain : terrains_) {
    const LayerMask layer = terrain->layerBit();
    if (layer == 0) continue;
    std::shared_ptr<const GroundMesh>& mesh = meshes[terrain->map()];
    if (!mesh) mesh = terrain->mesh();
    shown.push_back({terrain->id(), layer, terrain->map_->value, mesh, terrain->walkableOverlay()});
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
  buildings_.clear();
  for (const auto& [id, unit] : units_) {
    const std::size_t before = sites_.size();
    unit->addSites(sites_);
    if (sites_.size() > before) buildings_.push_back(id);
  }
  stale_ = settling_ = false;
}

}  // namespace hangar
