#include "assets/types/world.hpp"

#include <utility>

#include "assets/ref.hpp"

namespace hangar::assets {

const Asset<Material>* Sky::materialOf(model::SkyRow row) const {
  const std::size_t index = std::to_underlying(row);
  return index < wear.materials.size() ? wear.materials[index].get() : nullptr;
}

std::string arealsOf(std::string_view map) {
  map.remove_suffix(extensionOf(map).size());
  return text("{}.map", map);
}

}  // namespace hangar::assets
