#include "scene/ground/ground.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "scene/ground/map_look.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"

namespace hangar {

std::vector<Land> Ground::lands() const {
  std::map<const MapLook*, std::shared_ptr<const GroundMesh>> meshes;
  std::vector<Land> shown;
  for (const Terrain* terrain : terrains_) {
    const LayerMask layer = terrain->layerBit();
    if (layer == 0) continue;
    std::shared_ptr<const GroundMesh>& mesh = meshes[terrain->look_.get()];
    if (!mesh) mesh = terrain->mesh();
    shown.push_back({terrain->id(), layer, terrain->faces(), terrain->materials(), mesh,
                     terrain->walkableOverlay()});
  }
  return shown;
}

std::shared_ptr<MapLook> Ground::lookOf(const std::string& key, std::size_t cost,
                                        const MapLook* former) {
  std::shared_ptr<MapLook> look = looks_[key].lock();
  if (look && look->cost == cost) return look;
  if (cost > 0) {
    std::erase_if(shaped_, [&](const auto& each) { return each.expired() || each.lock() == look; });
    std::size_t total = cost;
    for (const auto& each : shaped_) total += each.lock()->cost;
    if (total > limits::kShapedCells) return nullptr;
  }
  // Start from a copy of the terrain's previous look, which is then updated incrementally.
  looks_[key] = look = std::make_shared<MapLook>(former != nullptr ? *former : MapLook{});
  look->cost = cost;
  look->reshaped = true;
  if (cost > 0) shaped_.push_back(look);
  return look;
}

std::vector<std::shared_ptr<MapLook>> Ground::takeLooksOf(const Ground& original) {
  std::vector<std::shared_ptr<MapLook>> copies;
  for (const auto& [key, weak] : original.looks_) {
    if (const auto look = weak.lock()) copies.push_back(lookOf(key, look->cost, look.get()));
  }
  return copies;
}

Terrain* Ground::terrain() const {
  const auto found = std::ranges::find_if(terrains_, &Terrain::look);
  return found != terrains_.end() ? *found : nullptr;
}

const parkan::Terrain* Ground::land() const {
  const Terrain* first = terrain();
  return first != nullptr ? first->faces().get() : nullptr;
}

parkan::Heights Ground::heightsAt(Vec2 point) const {
  const parkan::Terrain* faces = land();
  return faces != nullptr ? parkan::heightsAt(*faces, point) : parkan::Heights{};
}

void Ground::settle() {
  if (!stale_ || std::exchange(settling_, true)) return;
  // Place host units first, since their guests stand on them.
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
