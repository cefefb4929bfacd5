#include "assets/units/assembler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "model/timeline.hpp"

namespace hangar::assets {
namespace {

using model::MeshNode;
using parkan::Action;
using parkan::Hook;

constexpr std::size_t kMostRows = 256;
constexpr std::size_t kMostIndices = 4'000'000;

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// The row of `rows` that holds `wanted`, which is appended if need be.
template <class T>
Result<std::uint8_t> rowOf(std::vector<T>& rows, const T& wanted) {
  const auto row = static_cast<std::size_t>(std::ranges::find(rows, wanted) - rows.begin());
  if (row == kMostRows) {
    return fail(Fault::OverLimit, "its parts have more than {} materials or lightmaps", kMostRows);
  }
  if (row == rows.size()) rows.push_back(wanted);
  return static_cast<std::uint8_t>(row);
}

/// Converts an index among a part's `count` items to an index in the whole unit, where the part's
/// items start at `first`. Returns -1 if it is out of range.
std::int32_t shifted(std::int32_t index, std::size_t first, std::size_t count) {
  const bool known = index >= 0 && std::cmp_less(index, count);
  return known ? index + static_cast<std::int32_t>(first) : -1;
}

bool fillsView(std::span<const MeshNode> nodes, int view) {
  return std::ranges::any_of(
      nodes, [view](const MeshNode& node) { return node.slots[0][view] != MeshNode::kNoSlot; });
}

Model makeMarker() {
  constexpr float kRadius = 0.6F;
  model::Mesh mesh{.nodes = {{}, {.name = "marker", .parent = 0}}, .keys = {{}}};
  const Box box{Vec3(-kRadius), Vec3(kRadius)};
  for (int octant = 0; octant < 8; ++octant) {
    const Vec3 corner = box.corner(octant);
    for (const Vec3 axis : {kRight, kForward, kUp}) {
      mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
      mesh.vertices.push_back({axis * corner, glm::normalize(corner)});
    }
  }
  mesh.batches.push_back({.indexCount = static_cast<std::uint32_t>(mesh.indices.size())});
  mesh.slots.push_back({.batchCount = 1, .box = box, .sphere = {.radius = kRadius}});
  mesh.nodes[1].slots[0][0] = 0;
  const Vec3 magenta(0.91F, 0.24F, 0.78F);
  return {std::move(mesh),
          {{ready(Material::plain({.ambient = magenta * 0.6F, .diffuse = magenta * 0.4F}))}}};
}

}  // namespace

Result<Design::Part> Assembler::add(const Model& part, const Rig& rig,
                                    std::optional<std::size_t> socket) {
  const model::Mesh& data = part.data;
  if (mesh_.nodes.size() + data.nodes.size() > MeshNode::kNoSlot ||
      mesh_.slots.size() + data.slots.size() > MeshNode::kNoSlot ||
      mesh_.indices.size() + data.indices.size() + data.vertices.size() > kMostIndices) {
    return fail(Fault::OverLimit, "its parts together are larger than one model can be");
  }
  Design::Part place{mesh_.nodes.size(), data.nodes.size(), &part == &markerModel()};
  addNodes(data, mesh_.slots.size(), socket);
  HANGAR_TRY(addGeometry(part));
  addRig(rig, place);
  append(rig_.swivels, swivelsOf(data, rig.controller.mechanism, place.firstNode));
  parts_.push_back(place);
  return place;
}

Result<> Assembler::addGeometry(const Model& part) {
  for (model::Slot slot : part.data.slots) {
    slot.firstBatch += static_cast<std::uint32_t>(mesh_.batches.size());
    mesh_.slots.push_back(slot);
  }
  for (const model::Batch& own : part.data.batches) {
    model::Batch& batch = mesh_.batches.emplace_back(own);
    batch.firstIndex += static_cast<std::uint32_t>(mesh_.indices.size());
    batch.material = HANGAR_TRY(rowOf(wear_.materials, part.materialOf(own)));
    batch.lightmap.reset();
    if (part.lightmapOf(own) != nullptr) {
      batch.lightmap = HANGAR_TRY(rowOf(wear_.lightmaps, part.lightmaps[*own.lightmap]));
    }
  }
  for (const std::uint32_t index : part.data.indices) {
    mesh_.indices.push_back(index + static_cast<std::uint32_t>(mesh_.vertices.size()));
  }
  append(mesh_.vertices, part.data.vertices);
  return {};
}

void Assembler::addNodes(const model::Mesh& part, std::size_t firstSlot,
                         std::optional<std::size_t> socket) {
  if (!socket) {
    mesh_ = {.nodes = part.nodes,
             .keys = part.keys,
             .frameKeys = part.frameKeys,
             .frameCount = part.frameCount};
    return;
  }
  const std::size_t first = mesh_.nodes.size();
  for (const MeshNode& own : part.nodes) {
    const bool isRoot = mesh_.nodes.size() == first;
    MeshNode& node = mesh_.nodes.emplace_back(own);
    node.parent = static_cast<std::uint32_t>(isRoot ? *socket : first + own.parent.value_or(0));
    node.firstCell.reset();
    node.lastKey = static_cast<std::uint32_t>(mesh_.keys.size());
    // The game discards a mounted part's root, with its pose and its geometry.
    mesh_.keys.push_back({.pose = isRoot ? model::Pose{} : model::poseOf(part, own, 0)});
    if (isRoot) node.slots.fill(MeshNode::kEmptyRow);
    for (auto& row : node.slots) {
      for (std::uint16_t& slot : row) {
        if (slot != MeshNode::kNoSlot) slot = static_cast<std::uint16_t>(slot + firstSlot);
      }
    }
  }
}

void Assembler::addRig(const Rig& rig, const Design::Part& place) {
  const std::size_t firstPoint = rig_.points.size();
  const auto node = [&](std::int32_t index) {
    return shifted(index, place.firstNode, place.nodeCount);
  };
  // Effect ids are unique only within a part, so mix the part's number in.
  const auto id = [&](std::int32_t own) {
    return own ^ static_cast<std::int32_t>(parts_.size() << 20);
  };

  for (parkan::ControlPoint point : rig.points) {
    point.node = std::max(node(point.node), node(0));
    point.damageNode = node(point.damageNode);
    rig_.points.push_back(std::move(point));
  }
  for (const Hook hook : {Hook::Load, Hook::CriticalDamage, Hook::Repaired}) {
    if (parts_.empty()) rig_.controller.setActions(hook, {});
    auto& actions = rig_.controller.lists[rig_.controller.hooks[std::to_underlying(hook)]];
    for (Action action : rig.controller.actionsOf(hook)) {
      auto& arguments = action.arguments;
      if (action.code == Action::Code::CreateOnPoints) {
        for (std::int32_t& point : std::span(arguments).first(3)) {
          point = shifted(point, firstPoint, rig.points.size());
        }
      }
      const bool onNode =
          action.code == Action::Code::CreateOnNode || action.code == Action::Code::Explode;
      if (onNode) arguments[0] = node(arguments[0]);
      if (action.code == Action::Code::BindNode) arguments[1] = node(arguments[1]);
      if (action.code != Action::Code::Explode) {
        std::int32_t& named = arguments[action.createsEffect() ? 3 : 0];
        named = id(named);
      }
      actions.push_back(std::move(action));
    }
  }
  if (parts_.empty()) {
    rig_.controller.velocityLimit = rig.controller.velocityLimit;
    rig_.controller.spinLimit = rig.controller.spinLimit;
    rig_.controller.mechanism = rig.controller.mechanism;
  }
  rig_.effects.insert(rig.effects.begin(), rig.effects.end());
  append(rig_.damage, rig.damage);
  append(rig_.explosions, rig.explosions);
  rig_.damage.resize(mesh_.nodes.size());
  rig_.explosions.resize(mesh_.nodes.size());
}

// The whole unit is drawn at one level of detail. A part that lacks a level reuses its finer one,
// or it would vanish.
void Assembler::evenOutDetail() {
  for (int view = 1, finer = 0; view < model::kCockpitView; ++view) {
    if (!fillsView(mesh_.nodes, view)) continue;
    for (const Design::Part& part : parts_) {
      const std::span nodes = std::span(mesh_.nodes).subspan(part.firstNode, part.nodeCount);
      if (fillsView(nodes, view)) continue;
      for (MeshNode& node : nodes) {
        for (auto& row : node.slots) row[view] = row[finer];
      }
    }
    finer = view;
  }
}

Model Assembler::finish() && {
  evenOutDetail();
  orient(rig_.swivels, mesh_);
  Model model(std::move(mesh_), std::move(wear_));
  model.rig = ready(std::move(rig_));
  return model;
}

const Model& markerModel() {
  static const Model kMarker = makeMarker();
  return kMarker;
}

}  // namespace hangar::assets
