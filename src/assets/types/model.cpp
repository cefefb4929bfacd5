#include "assets/types/model.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "model/pose.hpp"
#include "model/shape.hpp"

namespace hangar::assets {

Model::Model(model::Mesh mesh, Wear wear)
    : Wear(std::move(wear)),
      data(std::move(mesh)),
      bound(data.hasTimeline() ? boundOfAllFrames(data) : restingBoxOf(data)),
      reach(reachOf(data)) {
  assert(std::ranges::all_of(
      data.batches, [this](const auto& batch) { return batch.material < materials.size(); }));
  for (int view = 0; view < model::kCockpitView; ++view) {
    if (data.fillsView(view)) filledViews |= 1U << view;
  }
}

const Asset<Texture>* Model::lightmapOf(const model::Batch& batch) const {
  if (!batch.lightmap || *batch.lightmap >= lightmaps.size()) return nullptr;
  return lightmaps[*batch.lightmap].get();
}

}  // namespace hangar::assets
