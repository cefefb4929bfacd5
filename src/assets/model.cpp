#include "assets/model.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "parkan/pose.hpp"

namespace hangar::assets {

Model::Model(parkan::Model mesh, Wear wear)
    : Wear(std::move(wear)),
      data(std::move(mesh)),
      bound(parkan::boundOfAllFrames(data)),
      reach(parkan::reachOfAllBlends(data)) {
  assert(std::ranges::all_of(
      data.batches, [this](const auto& batch) { return batch.material < materials.size(); }));
  for (int view = 0; view < parkan::kCockpitView; ++view) {
    if (data.fillsView(view)) filledViews |= 1U << view;
  }
}

const Asset<Texture>* Model::lightmapOf(const parkan::Batch& batch) const {
  if (!batch.lightmap || *batch.lightmap >= lightmaps.size()) return nullptr;
  return lightmaps[*batch.lightmap].get();
}

}  // namespace hangar::assets
