#include "exchange/gltf_models.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "model/blueprint.hpp"

namespace hangar {
namespace {

using Use = GltfFile::Use;
using model::Channel;

Json nodeAt(std::string_view name, const Transform& place) {
  const Quat turn = place.rotation;
  return {{"name", name},
          {"translation", toList(place.position)},
          {"rotation", {turn.x, turn.y, turn.z, turn.w}},
          {"scale", toList(place.scale)}};
}

/// What `read` gives for each of these vertices.
auto gathered(const std::vector<std::uint32_t>& vertices, const auto& read) {
  std::vector<decltype(read(0U))> values(vertices.size());
  std::ranges::transform(vertices, values.begin(), read);
  return values;
}

template <class T>
bool allAre(const std::vector<T>& values, T value) {
  return std::ranges::count(values, value) == std::ssize(values);
}

}  // namespace

GltfModels::Entry& GltfModels::entryOf(const assets::Model& model) {
  const auto found = std::ranges::find(entries_, &model, &Entry::model);
  if (found != entries_.end()) return *found;
  Entry& entry = entries_.emplace_back(&model);
  for (const model::Skeleton& skeleton : model.data.skeletons) {
    std::vector<Mat4> matrices(skeleton.joints.size());
    std::ranges::transform(skeleton.joints, matrices.begin(), &model::Joint::inverseBind);
    entry.inverseBinds.push_back(file_.accessor(matrices, Use::Keys));
  }
  return entry;
}

std::size_t GltfModels::add(const assets::Model& model) {
  const model::Mesh& mesh = model.data;
  const std::size_t top = file_.add(
      "nodes", nodeAt("root", Transform::nearestTo(glm::transpose(model::kFromYUp) * mesh.root)));
  std::vector<Written> nodes;
  for (const model::MeshNode& node : mesh.nodes) {
    nodes.push_back({file_.add("nodes", nodeAt(node.name, node.rest))});
    const std::size_t parent = node.parent ? nodes[*node.parent].placed : top;
    file_.at("nodes", parent)["children"].push_back(nodes.back().placed);
  }

  Entry& entry = entryOf(model);
  std::map<std::size_t, std::size_t> skins;
  for (std::size_t index = 0; index < nodes.size(); ++index) {
    const model::MeshNode& node = mesh.nodes[index];
    const model::Slot* slot = mesh.slotOf(node, 0, 0);
    const auto shape =
        slot != nullptr ? meshOf(model, *slot, node.skeleton.has_value()) : std::nullopt;
    if (!shape) continue;
    std::size_t drawing = nodes[index].placed;
    if (node.skeleton) {
      const auto [skin, isNew] = skins.try_emplace(*node.skeleton);
      if (isNew) skin->second = addSkin(entry, *node.skeleton, nodes);
      drawing = file_.add("nodes", {{"name", node.name + " skin"}, {"skin", skin->second}});
      skinned_.push_back(drawing);
    }
    nodes[index].drawing = drawing;
    Json& described = file_.at("nodes", drawing);
    described["mesh"] = *shape;
    for (const float weight :
         std::span(mesh.weights).subspan(node.firstWeight, slot->targetCount)) {
      described["weights"].push_back(weight);
    }
  }
  entry.instances.push_back(std::move(nodes));
  return top;
}

std::size_t GltfModels::addSkin(const Entry& entry, std::size_t skeleton,
                                const std::vector<Written>& nodes) {
  Json joints;
  for (const model::Joint& joint : entry.model->data.skeletons[skeleton].joints) {
    joints.push_back(nodes[joint.node].placed);
  }
  return file_.add("skins", {{"joints", std::move(joints)},
                             {"inverseBindMatrices", entry.inverseBinds[skeleton]}});
}

std::optional<std::size_t> GltfModels::meshOf(const assets::Model& model, const model::Slot& slot,
                                              bool skinned) {
  const auto [known, isNew] = meshes_.try_emplace({&slot, skinned});
  if (!isNew) return known->second;
  Json primitives;
  for (const model::Batch& batch : model.data.batchesOf(slot)) {
    if (batch.indexCount > 0) primitives.push_back(primitiveOf(model, slot, batch, skinned));
  }
  if (!primitives.empty()) known->second = file_.add("meshes", {{"primitives", primitives}});
  return known->second;
}

Json GltfModels::primitiveOf(const assets::Model& model, const model::Slot& slot,
                             const model::Batch& batch, bool skinned) {
  const model::Mesh& mesh = model.data;
  std::vector<std::uint32_t> used;
  std::vector<std::uint32_t> indices;
  std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
  for (const std::uint32_t index : mesh.indicesOf(batch)) {
    const auto [known, isNew] = renumbered.try_emplace(index, used.size());
    indices.push_back(known->second);
    if (isNew) used.push_back(index);
  }
  const auto column = [&used](const auto& list, auto member) {
    return gathered(used, [&](std::uint32_t index) { return list[index].*member; });
  };

  Json attributes{
      {"POSITION", file_.accessor(column(mesh.vertices, &model::Vertex::position), Use::Position)}};
  const auto put = [&](const char* name, const auto& values) {
    attributes[name] = file_.accessor(values, Use::Attribute);
  };
  std::vector<Vec3> normals = column(mesh.vertices, &model::Vertex::normal);
  const bool hasNormals = !allAre(normals, Vec3(0));
  std::ranges::replace(normals, Vec3(0), kUp);
  if (hasNormals) put("NORMAL", normals);

  const assets::Material* material = assets::valueOf(model.materialOf(batch));
  int uvSets = 0;
  for (std::size_t map = 0; material != nullptr && map < material->textures.size(); ++map) {
    if (material->textures[map]) {
      uvSets = std::max(uvSets, material->data.surface.mappings.at(map).uvSet + 1);
    }
  }
  if (uvSets > 0) put("TEXCOORD_0", column(mesh.vertices, &model::Vertex::uv));
  if (uvSets > 1) put("TEXCOORD_1", column(mesh.vertices, &model::Vertex::secondUv));
  if (!mesh.details.empty()) {
    const std::vector<Vec4> tangents = column(mesh.details, &model::VertexDetail::tangent);
    const auto isSet = [](Vec4 tangent) { return Vec3(tangent) != Vec3(0); };
    if (hasNormals && std::ranges::all_of(tangents, isSet)) put("TANGENT", tangents);
    const std::vector<Vec4> colours = column(mesh.details, &model::VertexDetail::colour);
    if (!allAre(colours, Vec4(1))) put("COLOR_0", colours);
  }
  if (skinned) {
    attributes["JOINTS_0"] = file_.joints(column(mesh.details, &model::VertexDetail::joints));
    put("WEIGHTS_0", column(mesh.details, &model::VertexDetail::weights));
  }

  constexpr std::array kModes{0, 1, 4};  // Points, lines and triangles.
  Json described{{"attributes", std::move(attributes)},
                 {"indices", file_.indices(indices)},
                 {"mode", kModes.at(std::to_underlying(batch.topology) - 1)},
                 {"material", materials_.of({.material = material}).index}};
  for (std::uint32_t target = 0; target < slot.targetCount; ++target) {
    const auto deltas = [&](Vec4 model::MorphDelta::* member) {
      return gathered(used, [&](std::uint32_t index) {
        const std::size_t first = slot.firstDelta + (index - slot.firstVertex) * slot.targetCount;
        return Vec3(mesh.deltas[first + target].*member);
      });
    };
    Json moved{{"POSITION", file_.accessor(deltas(&model::MorphDelta::position), Use::Position)}};
    if (hasNormals) {
      moved["NORMAL"] = file_.accessor(deltas(&model::MorphDelta::normal), Use::Attribute);
    }
    described["targets"].push_back(std::move(moved));
  }
  return described;
}

Json GltfModels::samplerOf(const Channel& channel) {
  constexpr std::array kNames{"STEP", "LINEAR", "CUBICSPLINE"};
  // glTF requires key times to be non-negative and strictly increasing.
  std::vector<float> times = channel.times;
  for (float least = 0; float& time : times) {
    time = std::max(time, least);
    least = std::nextafter(time, HUGE_VALF);
  }
  const std::size_t width = channel.property == Channel::Property::Weights ? 1 : channel.width();
  return {{"input", file_.accessor(times, Use::Time)},
          {"output", file_.floats(channel.values, width, Use::Keys)},
          {"interpolation", kNames.at(std::to_underlying(channel.interpolation))}};
}

void GltfModels::addClip(const Entry& entry, const model::Clip& clip) {
  constexpr std::array kPaths{"translation", "rotation", "scale", "weights"};
  const model::Mesh& mesh = entry.model->data;
  Json samplers;
  Json channels;
  for (const Channel& channel : clip.channels) {
    const std::size_t before = channels.size();
    const auto aimAt = [&](std::size_t node) {
      const Json target{{"node", node}, {"path", kPaths.at(std::to_underlying(channel.property))}};
      channels.push_back({{"sampler", samplers.size()}, {"target", target}});
    };
    for (const std::vector<Written>& nodes : entry.instances) {
      if (channel.property != Channel::Property::Weights) {
        aimAt(nodes[channel.node].placed);
        continue;
      }
      // A node that instances its mesh does so through children that share its morph weights, so
      // the channel must target each of them.
      for (std::size_t index = channel.node; index < nodes.size(); ++index) {
        const model::MeshNode& node = mesh.nodes[index];
        const bool same = node.firstWeight == mesh.nodes[channel.node].firstWeight;
        const std::optional<std::size_t> drawing = nodes[index].drawing;
        if (same && drawing && mesh.slotOf(node, 0, 0)->targetCount > 0) aimAt(*drawing);
      }
    }
    if (channels.size() > before) samplers.push_back(samplerOf(channel));
  }
  if (channels.empty()) return;
  file_.add(
      "animations",
      {{"name", clip.name}, {"channels", std::move(channels)}, {"samplers", std::move(samplers)}});
}

void GltfModels::finish(std::vector<std::size_t>& roots) {
  roots.insert(roots.end(), skinned_.begin(), skinned_.end());
  for (const Entry& entry : entries_) {
    for (const model::Clip& clip : entry.model->data.clips) addClip(entry, clip);
  }
}

}  // namespace hangar
