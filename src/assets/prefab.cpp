#include "assets/prefab.hpp"

#include "assets/loaders.hpp"

namespace hangar::assets {

Result<Prefab> loadPrefab(Load& load) {
  const Source source = HANGAR_TRY(load.find(load.ref(), Kind::Prefab));
  return Prefab{std::string(charactersOf(HANGAR_TRY(load.bytes(source))))};
}

}  // namespace hangar::assets
