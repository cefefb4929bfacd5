#include "scene/draw_items.hpp"

#include <algorithm>
#include <cmath>

namespace hangar {

void Playhead::advance(float seconds, int frameCount) {
  if (speed == 0 || frameCount < 2) return;
  const auto lastFrame = static_cast<float>(frameCount - 1);
  const float start = std::min(loopStart, lastFrame);
  const float length = (loopEnd < 0 ? lastFrame : std::min(loopEnd, lastFrame)) - start;
  const float played = frame + speed * seconds - start;
  frame =
      length > 0 ? start + std::max(0.0F, played - length * std::floor(played / length)) : start;
}

void DrawItem::pose(std::vector<Mat4>& matrices, const Mat4& base) const {
  const model::Mesh& mesh = model->data;
  matrices.resize(mesh.nodes.size());
  if (mesh.hasTimeline()) {
    poseOnTimeline(mesh, playhead.frames(), matrices, turns, base);
  } else {
    poseByClips(mesh, clips.layers(mesh), matrices, turns, base);
  }
}

std::vector<float> DrawItem::morphWeights() const {
  if (model->data.weights.empty()) return {};
  return model::morphWeights(model->data, clips.layers(model->data));
}

Box DrawItem::box() const {
  if (!model) return {};
  if (model->data.hasTimeline() || (clips.atRest() && turns.empty())) return model->bound;
  std::vector<Mat4> matrices;
  pose(matrices);
  return hullOf(model->data, matrices);
}

DrawItems::Index DrawItems::insert() {
  if (unused_.empty()) {
    items_.emplace_back();
    bounds_.emplace_back();
    return static_cast<Index>(items_.size() - 1);
  }
  const Index index = unused_.back();
  unused_.pop_back();
  return index;
}

void DrawItems::erase(Index index) {
  items_[index] = {};
  unused_.push_back(index);
}

void DrawItems::refresh(Index index) {
  DrawItem& item = items_[index];
  if (!item.asset) return;
  mayHaveAbsent_ = mayHaveAbsent_ || item.absent();
  item.model = item.absent() ? standIn(item) : item.asset->value;
  if (!item.model) return;
  // A turn, a clip or a blend of two frames can put a part outside the model's bound.
  const bool blends = item.playhead.blendWeight > 0 && item.playhead.blendWeight < 1;
  const bool strays =
      blends || !item.turns.empty() || (!item.model->data.hasTimeline() && !item.clips.atRest());
  const Sphere bound =
      strays ? Sphere{.radius = item.model->reach} : Sphere::around(item.model->bound);
  bounds_[index] = bound.transformed(item.world);
}

void DrawItems::refreshAll() {
  mayHaveAbsent_ = false;
  for (Index index = 0; index < items_.size(); ++index) refresh(index);
}

void DrawItems::advance(float seconds) {
  for (DrawItem& item : items_) {
    if (!item.model) continue;
    const model::Mesh& mesh = item.model->data;
    item.playhead.advance(seconds, mesh.frameCount);
    if (!mesh.clips.empty()) item.clips.advance(seconds, mesh);
  }
}

}  // namespace hangar
