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
    bounds_.grow();
    return static_cast<Index>(items_.grow());
  }
  const Index index = unused_.back();
  unused_.pop_back();
  return index;
}

void DrawItems::erase(Index index) {
  items_.edit(index) = {};
  unused_.push_back(index);
}

void DrawItems::refresh(Index index) {
  DrawItem& item = items_.edit(index);
  item.absent.reset();
  if (!item.asset) return;
  item.model = item.asset->value;
  if (item.asset->absent()) {
    standIn(item);
    mayHaveMissing_ = true;
  }
  if (!item.model) return;
  // An extra rotation, a clip or a blend of two frames can move a part outside the model's bound.
  const bool blends = item.playhead.blendWeight > 0 && item.playhead.blendWeight < 1;
  const bool strays =
      blends || !item.turns.empty() || (!item.model->data.hasTimeline() && !item.clips.atRest());
  const Sphere bound =
      strays ? Sphere{.radius = item.model->reach} : Sphere::around(item.model->bound);
  bounds_.edit(index) = bound.transformed(item.world);
}

void DrawItems::refreshAll() {
  mayHaveMissing_ = false;
  for (Index index = 0; index < items_.size(); ++index) refresh(index);
}

void DrawItems::advance(float seconds) {
  for (Index index = 0; index < items_.size(); ++index) {
    if (!items_[index].model) continue;
    const model::Mesh& mesh = items_[index].model->data;
    if (mesh.frameCount < 2 && mesh.clips.empty()) continue;
    DrawItem& item = items_.edit(index);
    item.playhead.advance(seconds, mesh.frameCount);
    if (!mesh.clips.empty()) item.clips.advance(seconds, mesh);
  }
}

}  // namespace hangar
