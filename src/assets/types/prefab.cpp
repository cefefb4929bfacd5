#include "assets/types/prefab.hpp"

#include "assets/loading/loaders.hpp"

namespace hangar::assets {

Result<Prefab> loadPrefab(Load& load) {
  // A missing prefab is not an error, since its instances hold all that they need.
  const Result<Source> source = load.find(load.ref(), Kind::Prefab);
  if (!source) return Prefab{};
  return Prefab{std::string(charactersOf(HANGAR_TRY(load.bytes(*source))))};
}

}  // namespace hangar::assets
