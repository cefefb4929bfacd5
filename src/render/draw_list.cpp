#include "render/draw_list.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/limits.hpp"
#include "render/renderer.hpp"
#include "render/shot.hpp"

namespace hangar {
namespace {

constexpr std::size_t kCellsInRecord = 4;
constexpr std::size_t kWeightsInRecord = 16;

/// The records that one instance's joints and morph weights take.
std::size_t extrasOf(const model::Mesh& mesh) {
  std::size_t records = (mesh.weights.size() + kWeightsInRecord - 1) / kWeightsInRecord;
  for (const model::Skeleton& skeleton : mesh.skeletons) records += skeleton.joints.size();
  return records;
}

}  // namespace

int chooseLod(float radiusPixels, std::uint32_t filledViews, bool isBuilding) {
  // The radii in pixels at which the game changes an effect's level of detail. Its thresholds for
  // models are unknown, so these are reused.
  constexpr float kAny = std::numeric_limits<float>::infinity();
  const auto below =
      isBuilding ? std::array{kAny, 120.0F, 80.0F, 40.0F} : std::array{kAny, 70.0F, 30.0F, 8.0F};
  static_assert(model::kCockpitView == 4);
  int chosen = -1;
  for (int view = 0; view < model::kCockpitView; ++view) {
    if ((filledViews >> view & 1) != 0 && (chosen < 0 || radiusPixels < below[view])) chosen = view;
  }
  return std::max(chosen, 0);
}

gpu::Draw asLines(gpu::Draw triangles, Handle<gpu::Buffer> edges) {
  if (triangles.topology != gpu::Topology::Triangles) return triangles;
  triangles.indices = edges;
  triangles.first *= 2;
  triangles.count *= 2;
  triangles.topology = gpu::Topology::Lines;
  return triangles;
}

void DrawList::build(Shot& shot) {
  groupIndex_.clear();
  instanceCount_ = 0;
  runs_.clear();
  for (auto& queue : queues_) queue.clear();

  cull(shot);
  for (const Group& group : std::span(groups_).first(groupIndex_.size())) place(shot, group);

  if (!shot.isFromLight()) shot.renderer.stageBegan.emit(Stage::Resolve);
  if (instanceCount_ == 0) return;
  const Handle<gpu::Buffer> table = shot.renderer.instances().fill(
      shot.renderer.device(), std::as_bytes(std::span(instances_).first(instanceCount_)));
  for (const Run& run : runs_) {
    if (run.count > 0) emit(shot, run, false, table);
    if (run.mirroredCount > 0) emit(shot, run, true, table);
  }
  std::ranges::stable_sort(queues_[static_cast<std::size_t>(Queue::Late)], std::greater{},
                           &Command::distance);
}

void DrawList::cull(Shot& shot) {
  const SharedArray<DrawItem>& items = shot.frame.scenery.items;
  const SharedArray<Sphere>& bounds = shot.frame.scenery.bounds;
  DrawStats& stats = shot.renderer.stats;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const DrawItem& item = items[i];
    if ((item.layer & shot.view.layers) == 0 || !item.model) continue;
    ++stats.objectsTested;
    if (!shot.frustum.touches(bounds[i]) || !shot.needs(bounds[i])) {
      ++stats.objectsCulled;
    } else if (shot.includes(item.node)) {
      enrol(shot, item, bounds[i]);
    }
  }
}

void DrawList::enrol(const Shot& shot, const DrawItem& item, const Sphere& bound) {
  const float radiusPixels = bound.radius / (shot.eye.pixelWidthAt(bound.centre) * shot.pixelRatio);
  const bool isBuilding = item.model->design && item.model->design->assembly.isBuilding();
  const int view =
      item.lod >= 0 ? item.lod : chooseLod(radiusPixels, item.model->filledViews, isBuilding);
  Kind kind{item.model.get(), item.state, view, item.clan};
  if (item.skin) {
    kind.texture = item.skin->texture.get();
    kind.monitor = item.skin->monitor;
    kind.tiling = item.skin->tiling;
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

std::span<DrawList::Run> DrawList::startRuns(const Group& group) {
  const DrawItem& example = *group.members.front().item;
  const model::Mesh& mesh = example.model->data;
  const std::size_t firstRun = runs_.size();
  // Reserve first: `parts_` holds pointers into `runs_`, which must not reallocate.
  if (const std::size_t most = firstRun + mesh.slots.size(); most > runs_.capacity()) {
    runs_.reserve(2 * most);
  }
  runOfSlot_.assign(mesh.slots.size(), nullptr);
  parts_.clear();
  for (std::size_t node = 0; node < mesh.nodes.size(); ++node) {
    const model::Slot* slot = mesh.slotOf(mesh.nodes[node], example.state, group.view);
    if (slot == nullptr) continue;
    Run*& run = runOfSlot_[slot - mesh.slots.data()];
    if (run == nullptr) run = &runs_.emplace_back(&example, slot, slot->deforms() ? 2 : 1);
    ++run->parts;
    parts_.push_back({node, run});
  }
  return std::span(runs_).subspan(firstRun);
}

[[gnu::always_inline]] inline void DrawList::write(std::size_t at, const Mat4& world, Vec3 tint,
                                                   NodeId node) {
  Instance& instance = instances_[at];
  instance = std::bit_cast<Instance>(world);
  for (int axis = 0; axis < 3; ++axis) instance.axes[axis].w = tint[axis];
  instance.node = node;
}

void DrawList::place(const Shot& shot, const Group& group) {
  const model::Mesh& mesh = group.members.front().item->model->data;
  const std::span runs = startRuns(group);
  if (runs.empty()) return;

  const std::size_t extrasEach = extrasOf(mesh);
  std::size_t recordsEach = extrasEach;
  for (const Run& run : runs) recordsEach += run.parts * run.stride;
  const std::size_t kept =
      std::min(group.members.size(), (limits::kParts - instanceCount_) / recordsEach);
  shot.renderer.stats.objectsLeftOut += group.members.size() - kept;
  for (Run& run : runs) {
    run.first = instanceCount_;
    run.end = instanceCount_ += kept * run.parts * run.stride;
  }
  std::size_t extras = std::exchange(instanceCount_, instanceCount_ + kept * extrasEach);
  if (instances_.size() < instanceCount_) instances_.resize(instanceCount_);

  const bool imported = !mesh.hasTimeline();
  for (const Member& member : std::span(group.members).first(kept)) {
    const auto [item, wholeInSight] = member;
    const Vec3 tint = shot.view.mode == ViewMode::Lod ? kLodColours.at(group.view) : item->tint;
    item->pose(pose_, item->world);
    if (imported) {
      placeImported(shot, member, tint, std::exchange(extras, extras + extrasEach));
      continue;
    }
    // The game's models are rigid and two-sided, so they need no skinning or mirroring.
    for (const auto [node, run] : parts_) {
      const Mat4& world = pose_[node];
      if (!wholeInSight && !shot.frustum.touches(run->slot->sphere.transformed(world))) continue;
      write(run->first + run->count++, world, tint, item->node);
    }
  }
}

void DrawList::placeImported(const Shot& shot, const Member& member, Vec3 tint,
                             std::size_t extras) {
  const DrawItem& item = *member.item;
  const model::Mesh& mesh = item.model->data;
  firstJoints_.clear();
  for (const model::Skeleton& skeleton : mesh.skeletons) {
    firstJoints_.push_back(extras);
    for (const model::Joint& joint : skeleton.joints) {
      instances_[extras++] = std::bit_cast<Instance>(glm::transpose(matrixOf(joint, pose_)));
    }
  }
  if (const std::vector<float> weights = item.morphWeights(); !weights.empty()) {
    std::ranges::copy(std::as_bytes(std::span(weights)),
                      std::as_writable_bytes(std::span(instances_).subspan(extras)).begin());
  }

  for (const auto [index, run] : parts_) {
    const model::MeshNode& node = mesh.nodes[index];
    const model::Slot& slot = *run->slot;
    // A skinned part takes its distance and its mirroring from its first joint.
    const Mat4 world =
        node.skeleton ? matrixOf(mesh.skeletons[*node.skeleton].joints[0], pose_) : pose_[index];
    const bool inSight = member.wholeInSight || slot.deforms() ||
                         shot.frustum.touches(slot.sphere.transformed(world));
    if (!inSight) continue;
    const std::size_t at = glm::determinant(Mat3(world)) < 0
                               ? run->end - ++run->mirroredCount * run->stride
                               : run->first + run->count++ * run->stride;
    write(at, world, tint, item.node);
    if (!slot.deforms()) continue;
    const std::size_t joints = node.skeleton ? firstJoints_[*node.skeleton] : 0;
    instances_[at + 1] = std::bit_cast<Instance>(Deformation{
        .jointsCell = static_cast<std::uint32_t>(joints * kCellsInRecord),
        .firstWeight = static_cast<std::uint32_t>(extras * kWeightsInRecord + node.firstWeight),
        .targetCount = slot.targetCount,
        .deltaOfVertexZero = slot.firstDelta - slot.firstVertex * slot.targetCount});
  }
}

std::vector<NodeId> DrawList::nodesOf(std::size_t first, std::size_t count,
                                      std::size_t stride) const {
  std::vector<NodeId> nodes;
  for (std::size_t index = 0; index < count; ++index) {
    // A node's parts are consecutive, so comparing with the last node removes duplicates.
    const NodeId node = instances_[first + index * stride].node;
    if (nodes.empty() || nodes.back() != node) nodes.push_back(node);
  }
  return nodes;
}

void DrawList::emit(Shot& shot, const Run& run, bool mirrored, Handle<gpu::Buffer> table) {
  const std::shared_ptr<const assets::Model>& model = run.example->model;
  const GpuMesh& mesh = shot.renderer.mesh(model);
  const std::size_t count = mirrored ? run.mirroredCount : run.count;
  const std::size_t first = mirrored ? run.end - count * run.stride : run.first;
  const bool logged = shot.renderer.log != nullptr;
  for (const model::Batch& batch : model->data.batchesOf(*run.slot)) {
    if (batch.isPortal() || batch.indexCount == 0) continue;
    Command command{.geometry = mesh.drawOf(batch),
                    .look = resolveLook(shot, *run.example, batch),
                    .deformed = run.slot->deforms()};
    command.look.state.mirrored = mirrored;
    gpu::Stream& instances = command.geometry.instances;
    instances = {.buffer = table,
                 .stride = static_cast<std::uint32_t>(run.stride * sizeof(Instance)),
                 .offset = static_cast<std::uint32_t>(first * sizeof(Instance))};
    if (shot.view.mode == ViewMode::Wireframe) {
      command.geometry = asLines(command.geometry, shot.renderer.edges(model));
    }
    std::vector<Command>& queue = queues_[static_cast<std::size_t>(command.look.queue)];
    if (command.look.queue != Queue::Late) {
      command.geometry.instanceCount = static_cast<std::uint32_t>(count);
      if (logged) command.nodes = nodesOf(first, count, run.stride);
      queue.push_back(command);
      continue;
    }
    // These draws are sorted by distance, so each instance needs its own. The game measures the
    // distance to a batch's first vertex.
    const Vec3 sortedBy =
        command.look.surface != nullptr || batch.indexCount == 0
            ? run.slot->sphere.centre
            : model->data.vertices[model->data.indices[batch.firstIndex]].position;
    for (std::size_t index = 0; index < count; ++index) {
      const Instance& instance = instances_[first + index * run.stride];
      const Mat3 axes(instance.axes[0], instance.axes[1], instance.axes[2]);
      command.distance = shot.projector.depthOf(instance.origin + axes * sortedBy);
      if (logged) command.nodes = {instance.node};
      queue.push_back(command);
      instances.offset += instances.stride;
    }
  }
}

}  // namespace hangar
