#include "assets/world.hpp"

#include <algorithm>
#include <utility>

#include "assets/mission.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {

const Asset<Material>* Sky::materialOf(parkan::SkyRow row) const {
  const std::size_t index = std::to_underlying(row);
  return index < wear.materials.size() ? wear.materials[index].get() : nullptr;
}

std::string refOfPath(std::string_view user, std::string_view path) {
  std::string ref(keyOf(user).starts_with(kDemoMount) ? kDemoMount : "");
  ref += path;
  std::ranges::replace(ref, '\\', '/');
  return ref;
}

std::string arealsOf(std::string_view map) {
  map.remove_suffix(extensionOf(map).size());
  return text("{}.map", map);
}

std::string refOfObject(std::string_view mission, const parkan::MissionObject& object) {
  if (!object.isScenery()) return refOfPath(mission, object.resource);
  return text("{}:{}", refOfPath(mission, parkan::kPrototypeArchive), object.resource);
}

}  // namespace hangar::assets
