#include "render/draw_list.hpp"

#include <algorithm>
#include <cstddef>

#include <glm/gtc/packing.hpp>

#include "core/simd.hpp"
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
  groups_.clear();
  groupIndex_.clear();
  bucketCount_ = 0;
  for (auto& queue : queues_) queue.clear();
  Scene* const scene = shot.view.scene;
  if (scene == nullptr) return;

  const DrawItems& all = scene->drawItems();
  const std::span<const DrawItem> items = all.items();
  const std::span<const Sphere> bounds = all.bounds();
  const bool selective = shot.selective();
  DrawStats& stats = shot.renderer.stats;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const DrawItem& item = items[i];
    if ((item.layer & shot.view.layers) == 0 || !item.model) continue;
    ++stats.objectsTested;
    if (!shot.frustum.touches(bounds[i])) {
      ++stats.objectsCulled;
    } else if (!selective || shot.includes(*scene->node(item.node))) {
      gather(shot, item, bounds[i]);
    }
  }

  shot.renderer.stageBegan.emit(Stage::Resolve);
  instances_.clear();
  for (const auto& bucket : std::span(buckets_).first(bucketCount_)) {
    instances_.insert(instances_.end(), bucket.begin(), bucket.end());
  }
  if (instances_.empty()) return;
  const Handle<gpu::Buffer> buffer =
      shot.renderer.instances().fill(shot.renderer.device(), std::as_bytes(std::span(instances_)));
  std::size_t nextInstance = 0;
  for (const Group& group : groups_) emit(shot, group, buffer, nextInstance);
  std::ranges::stable_sort(queues_[static_cast<std::size_t>(Queue::Late)], std::greater{},
                           &Command::distance);
}

void DrawList::gather(Shot& shot, const DrawItem& item, const Sphere& bound) {
  const Group& group = groupOf(shot, item);
  const float radiusPixels =
      bound.radius / shot.projector.pixelWidthAt(bound.centre) / shot.view.pixelRatio;
  const int view = item.lod >= 0 ? item.lod : chooseLod(radiusPixels, group.mesh->filledViews);
  const Vec3 colour = shot.view.mode == ViewMode::Lod ? kLodColours.at(view) : item.tint;
  const std::uint32_t tint = glm::packUnorm4x8(Vec4(colour, 1));

  const parkan::Model& model = item.model->data;
  const bool wholeInSight = shot.frustum.touches({bound.centre, -bound.radius});
  item.pose(pose_);
  for (std::size_t part = 0; part < model.nodes.size(); ++part) {
    const parkan::Slot* slot = model.slotOf(model.nodes[part], item.state, view);
    if (slot == nullptr) continue;
    const Mat4 world = affineProduct(item.world, pose_[part]);
    if (!wholeInSight && !shot.frustum.touches(slot->sphere.transformed(world))) continue;
    const Mat4 rows = glm::transpose(world);
    buckets_[group.firstBucket + (slot - model.slots.data())].push_back(
        {{rows[0], rows[1], rows[2]}, tint, item.node});
  }
}

const DrawList::Group& DrawList::groupOf(Shot& shot, const DrawItem& item) {
  const Skin* skin = item.skin.get();
  const GroupKey key{item.model.get(), skin != nullptr ? skin->texture.get() : nullptr,
                     skin != nullptr ? std::string_view(skin->monitor) : "", item.clan};
  const auto [found, isNew] = groupIndex_.try_emplace(key, groups_.size());
  if (isNew) {
    groups_.push_back({&item, &shot.renderer.mesh(item.model), bucketCount_});
    const std::size_t end = bucketCount_ + item.model->data.slots.size();
    if (buckets_.size() < end) buckets_.resize(end);
    while (bucketCount_ < end) buckets_[bucketCount_++].clear();
  }
  return groups_[found->second];
}

void DrawList::emit(Shot& shot, const Group& group, Handle<gpu::Buffer> buffer,
                    std::size_t& nextInstance) {
  using Format = gpu::Attribute::Format;
  static constexpr std::array kAttributes{
      gpu::Attribute{3, Format::Float4, 0 * sizeof(Vec4)},
      gpu::Attribute{4, Format::Float4, 1 * sizeof(Vec4)},
      gpu::Attribute{5, Format::Float4, 2 * sizeof(Vec4)},
      gpu::Attribute{6, Format::Unsigned8x4, offsetof(Instance, tint)},
      gpu::Attribute{7, Format::Unsigned8x4, offsetof(Instance, node)},
  };
  const parkan::Model& model = group.example->model->data;
  for (std::size_t index = 0; index < model.slots.size(); ++index) {
    const std::vector<Instance>& bucket = buckets_[group.firstBucket + index];
    if (bucket.empty()) continue;
    const parkan::Slot& slot = model.slots[index];
    const auto offset = static_cast<std::uint32_t>(nextInstance * sizeof(Instance));
    nextInstance += bucket.size();

    for (const parkan::Batch& batch : model.batchesOf(slot)) {
      if (batch.isPortal() || batch.indexCount == 0) continue;
      Command command{.geometry = {.vertices = group.mesh->stream(),
                                   .instances = {buffer, kAttributes, sizeof(Instance), offset},
                                   .indices = group.mesh->indices.handle(),
                                   .first = batch.firstIndex,
                                   .count = batch.indexCount},
                      .look = resolveLook(shot, *group.example, batch)};
      if (shot.view.mode == ViewMode::Wireframe) {
        command.geometry = asLines(command.geometry, shot.renderer.edges(group.example->model));
      }
      std::vector<Command>& queue = queues_[static_cast<std::size_t>(command.look.queue)];
      if (command.look.queue != Queue::Late) {
        command.geometry.instanceCount = static_cast<std::uint32_t>(bucket.size());
        queue.push_back(command);
        continue;
      }
      // These are sorted by distance, so each instance is a draw of its own.
      const Vec4 centre(slot.sphere.centre, 1);
      for (const auto& [rows, tint, node] : bucket) {
        command.distance = shot.projector.depthOf(
            {glm::dot(rows[0], centre), glm::dot(rows[1], centre), glm::dot(rows[2], centre)});
        queue.push_back(command);
        command.geometry.instances.offset += sizeof(Instance);
      }
    }
  }
}

}  // namespace hangar
