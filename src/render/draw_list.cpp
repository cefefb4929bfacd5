#include "render/draw_list.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/limits.hpp"
#include "core/sorting.hpp"
#include "render/renderer.hpp"
#include "render/shot.hpp"
#include "scene/scene.hpp"

namespace hangar {

int chooseLod(float radiusPixels, std::uint32_t filledViews) {
  // The game's distances are unknown. Each level takes over at half the size of the one before.
  constexpr float kFullDetailRadius = 48;
  int chosen = -1;
  for (int view = 0; view < parkan::kCockpitView; ++view) {
    const bool smallEnough = radiusPixels * static_cast<float>(1 << view) < 2 * kFullDetailRadius;
    if ((filledViews >> view & 1) != 0 && (chosen < 0 || smallEnough)) chosen = view;
  }
  return std::max(chosen, 0);
}

gpu::Draw asLines(gpu::Draw triangles, Handle<gpu::Buffer> edges) {
  triangles.indices = edges;
  triangles.first *= 2;
  triangles.count *= 2;
  triangles.lines = true;
  return triangles;
}

void DrawList::build(Shot& shot) {
  groupIndex_.clear();
  instanceCount_ = 0;
  runs_.clear();
  for (auto& queue : queues_) queue.clear();
  if (shot.view.scene == nullptr) return;

  cull(shot);
  for (const Group& group : std::span(groups_).first(groupIndex_.size())) place(shot, group);

  shot.renderer.stageBegan.emit(Stage::Resolve);
  if (instanceCount_ == 0) return;
  const Handle<gpu::Buffer> table = shot.renderer.instances().fill(
      shot.renderer.device(), std::as_bytes(std::span(instances_).first(instanceCount_)));
  for (const Run& run : runs_) {
    if (run.count > 0) emit(shot, run, table);
  }
  sortBy(queues_[static_cast<std::size_t>(Queue::Late)], &Command::distance, std::greater{});
}

void DrawList::cull(Shot& shot) {
  Scene& scene = *shot.view.scene;
  const std::span<const DrawItem> items = scene.drawItems().items();
  const std::span<const Sphere> bounds = scene.drawItems().bounds();
  const bool selective = shot.selective();
  DrawStats& stats = shot.renderer.stats;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const DrawItem& item = items[i];
    if ((item.layer & shot.view.layers) == 0 || !item.model) continue;
    ++stats.objectsTested;
    if (!shot.frustum.touches(bounds[i])) {
      ++stats.objectsCulled;
    } else if (!selective || shot.includes(*scene.node(item.node))) {
      enrol(shot, item, bounds[i]);
    }
  }
}

void DrawList::enrol(const Shot& shot, const DrawItem& item, const Sphere& bound) {
  const float radiusPixels =
      bound.radius / (shot.projector.pixelWidthAt(bound.centre) * shot.view.pixelRatio);
  const int view = item.lod >= 0 ? item.lod : chooseLod(radiusPixels, item.model->filledViews);
  Kind kind{item.model.get(), item.state, view, item.clan};
  if (item.skin) {
    kind.texture = item.skin->texture.get();
    kind.monitor = item.skin->monitor;
  }
  const auto [found, isNew] = groupIndex_.try_emplace(kind, groupIndex_.size());
  if (found->second == groups_.size()) groups_.emplace_back();
  Group& group = groups_[found->second];
  if (isNew) {
    group.view = view;
    group.members.clear();
  }
  group.members.push_back({&item, shot.frustum.contains(bound)});
}

void DrawList::place(const Shot& shot, const Group& group) {
  const DrawItem& example = *group.members.front().item;
  const parkan::Model& model = example.model->data;
  const std::size_t firstRun = runs_.size();
  for (std::size_t part = 0; part < model.nodes.size(); ++part) {
    const parkan::Slot* slot = model.slotOf(model.nodes[part], example.state, group.view);
    if (slot != nullptr) runs_.push_back({&example, part, slot});
  }
  const std::span runs = std::span(runs_).subspan(firstRun);
  if (runs.empty()) return;

  const std::size_t kept =
      std::min(group.members.size(), (limits::kParts - instanceCount_) / runs.size());
  shot.renderer.stats.objectsLeftOut += group.members.size() - kept;
  for (Run& run : runs) run.first = std::exchange(instanceCount_, instanceCount_ + kept);
  if (instances_.size() < instanceCount_) instances_.resize(instanceCount_);

  for (const auto [item, wholeInSight] : std::span(group.members).first(kept)) {
    const Vec3 tint = shot.view.mode == ViewMode::Lod ? kLodColours.at(group.view) : item->tint;
    item->pose(pose_, item->world);
    for (Run& run : runs) {
      const Mat4& world = pose_[run.part];
      if (!wholeInSight && !shot.frustum.touches(run.slot->sphere.transformed(world))) continue;
      Instance& instance = instances_[run.first + run.count++];
      instance = std::bit_cast<Instance>(world);
      for (int axis = 0; axis < 3; ++axis) instance.axes[axis].w = tint[axis];
      instance.node = item->node;
    }
  }
}

void DrawList::emit(Shot& shot, const Run& run, Handle<gpu::Buffer> table) {
  const std::shared_ptr<const assets::Model>& model = run.example->model;
  const GpuMesh& mesh = shot.renderer.mesh(model);
  for (const parkan::Batch& batch : model->data.batchesOf(*run.slot)) {
    if (batch.isPortal() || batch.indexCount == 0) continue;
    Command command{mesh.drawOf(batch), resolveLook(shot, *run.example, batch)};
    command.geometry.instances = {
        .buffer = table,
        .stride = sizeof(Instance),
        .offset = static_cast<std::uint32_t>(run.first * sizeof(Instance))};
    if (shot.view.mode == ViewMode::Wireframe) {
      command.geometry = asLines(command.geometry, shot.renderer.edges(model));
    }
    std::vector<Command>& queue = queues_[static_cast<std::size_t>(command.look.queue)];
    if (command.look.queue != Queue::Late) {
      command.geometry.instanceCount = static_cast<std::uint32_t>(run.count);
      queue.push_back(command);
      continue;
    }
    // These are sorted by distance, so each instance is a draw of its own.
    for (const Instance& instance : std::span(instances_).subspan(run.first, run.count)) {
      const Mat3 axes(instance.axes[0], instance.axes[1], instance.axes[2]);
      command.distance = shot.projector.depthOf(instance.origin + axes * run.slot->sphere.centre);
      queue.push_back(command);
      command.geometry.instances.offset += sizeof(Instance);
    }
  }
}

}  // namespace hangar
