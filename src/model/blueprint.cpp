#include "model/blueprint.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <utility>

#include "model/pose.hpp"

namespace hangar::model {
namespace {

using Primitive = Blueprint::Primitive;
using Property = Channel::Property;

/// The largest magnitude accepted. A product of a few such numbers is still finite.
constexpr float kLargest = 1e9F;
/// The limit on vertices times morph targets, since all deltas go into one GPU texture.
constexpr std::size_t kMostDeltas = 4'000'000;

/// Whether every float in `value` is within `kLargest`. `T` must consist of floats only.
template <class T>
bool isUsable(const T& value) {
  return std::ranges::all_of(std::bit_cast<std::array<float, sizeof(T) / 4>>(value),
                             [](float number) { return std::abs(number) <= kLargest; });
}

template <class T>
bool allUsable(const std::vector<T>& values) {
  return std::ranges::all_of(values, isUsable<T>);
}

/// Returns `otherwise` for a missing or unusable attribute. Exporters leave NaN on degenerate
/// faces, and that should not fail the import.
template <class T>
T attributeAt(const std::vector<T>& list, std::size_t index, T otherwise = T(0)) {
  return index < list.size() && isUsable(list[index]) ? list[index] : otherwise;
}

std::uint32_t sizeOf(const auto& list) { return static_cast<std::uint32_t>(list.size()); }

std::unexpected<Error> outOfRange(std::string_view what, std::size_t index, std::size_t count) {
  return fail(Fault::Damaged, "it names {} {}, but has only {}", what, index, count);
}

std::unexpected<Error> unusable(std::string_view what) {
  return fail(Fault::Damaged, "{} holds a number that is not finite or is too large", what);
}

Result<> check(const Primitive& primitive, std::uint32_t materialCount) {
  const std::size_t count = primitive.positions.size();
  const auto fits = [count](const auto&... lists) {
    return ((lists.empty() || lists.size() == count) && ...);
  };
  bool even = fits(primitive.normals, primitive.tangents, primitive.uvs[0], primitive.uvs[1],
                   primitive.colours, primitive.joints, primitive.weights);
  for (const auto& [positions, normals] : primitive.targets)
    even = even && fits(positions, normals);
  if (!even) return fail(Fault::Damaged, "the attributes of a mesh differ in length");
  if (!allUsable(primitive.positions)) return unusable(tr("a vertex"));
  if (primitive.material >= materialCount) {
    return outOfRange(tr("material"), primitive.material, materialCount);
  }
  for (const std::uint32_t index : primitive.indices) {
    if (index >= count) return outOfRange(tr("vertex"), index, count);
  }
  return {};
}

VertexDetail detailOf(const Primitive& primitive, std::size_t index) {
  VertexDetail detail{
      .colour = glm::clamp(attributeAt(primitive.colours, index, Vec4(1)), 0.F, 1.F),
      .weights = glm::max(attributeAt(primitive.weights, index), 0.0F)};
  const Vec4 tangent = attributeAt(primitive.tangents, index);
  detail.tangent = {unitOr(tangent, Vec3(0)), tangent.w < 0 ? -1 : 1};
  const float sum = glm::dot(detail.weights, Vec4(1));
  detail.weights = sum > 1e-12F ? detail.weights / sum : Vec4(1, 0, 0, 0);
  for (int i = 0; !primitive.joints.empty() && i < 4; ++i) {
    if (detail.weights[i] > 0) detail.joints[i] = primitive.joints[index][i];
  }
  return detail;
}

class Builder {
 public:
  explicit Builder(Blueprint& plan) : plan_(plan) {}

  Result<Mesh> run() && {
    if (plan_.shapes.size() >= MeshNode::kNoSlot) {
      return fail(Fault::OverLimit, "it has more than {} meshes", MeshNode::kNoSlot - 1);
    }
    if (!isUsable(plan_.root)) return unusable(tr("its scale"));
    mesh_.root = plan_.root;
    for (const Blueprint::Shape& shape : plan_.shapes) {
      detailed_ = detailed_ || std::ranges::any_of(shape, [](const Primitive& each) {
                    return each.tangents.size() + each.colours.size() + each.joints.size() > 0;
                  });
    }
    for (Blueprint::Shape& shape : plan_.shapes) HANGAR_TRY(addSlot(std::exchange(shape, {})));
    HANGAR_TRY(addNodes());
    HANGAR_TRY(addSkeletons());
    HANGAR_TRY(addClips());
    HANGAR_TRY(measureHulls());
    const std::vector<Mat4> pose = poseAt(mesh_);
    const Box box = hullOf(mesh_, pose);
    if (!allUsable(pose) || (!box.empty() && !isUsable(box))) {
      return fail(Fault::OverLimit, "it is more than {:.0f} units across", kLargest);
    }
    return std::move(mesh_);
  }

 private:
  Result<> addSlot(const Blueprint::Shape& shape) {
    Slot slot{.firstBatch = sizeOf(mesh_.batches),
              .batchCount = sizeOf(shape),
              .firstVertex = sizeOf(mesh_.vertices),
              .firstDelta = sizeOf(mesh_.deltas)};
    for (const Primitive& primitive : shape) {
      HANGAR_TRY(check(primitive, plan_.materialCount));
      slot.vertexCount += sizeOf(primitive.positions);
      slot.targetCount = std::max(slot.targetCount, sizeOf(primitive.targets));
      slot.hasJoints = slot.hasJoints || !primitive.joints.empty();
    }
    if (std::uint64_t{slot.vertexCount} * slot.targetCount > kMostDeltas - slot.firstDelta) {
      return fail(Fault::OverLimit, "its morph targets hold more than {} vertices", kMostDeltas);
    }
    for (const Primitive& primitive : shape) {
      addBatch(primitive);
      addVertices(primitive, slot);
    }
    slot.sphere = Sphere::around(slot.box);
    mesh_.slots.push_back(slot);
    return {};
  }

  void addBatch(const Primitive& primitive) {
    const bool indexed = !primitive.indices.empty();
    std::uint32_t count = indexed ? sizeOf(primitive.indices) : sizeOf(primitive.positions);
    count -= count % std::to_underlying(primitive.topology);
    mesh_.indices.resize((mesh_.indices.size() + 2) / 3 * 3);
    mesh_.batches.push_back({.material = primitive.material,
                             .firstIndex = sizeOf(mesh_.indices),
                             .indexCount = count,
                             .topology = primitive.topology});
    for (std::uint32_t i = 0; i < count; ++i) {
      mesh_.indices.push_back(sizeOf(mesh_.vertices) + (indexed ? primitive.indices[i] : i));
    }
  }

  void addVertices(const Primitive& primitive, Slot& slot) {
    for (std::size_t i = 0; i < primitive.positions.size(); ++i) {
      const Vec3 normal = unitOr(attributeAt(primitive.normals, i), Vec3(0));
      mesh_.vertices.push_back({primitive.positions[i], normal, attributeAt(primitive.uvs[0], i),
                                attributeAt(primitive.uvs[1], i)});
      slot.box.include(primitive.positions[i]);
      if (detailed_) mesh_.details.push_back(detailOf(primitive, i));
      for (const auto& [positions, normals] : primitive.targets) {
        mesh_.deltas.push_back({{attributeAt(positions, i), 0},
                                {normal == Vec3(0) ? normal : attributeAt(normals, i), 0}});
      }
      mesh_.deltas.resize(mesh_.deltas.size() + slot.targetCount - primitive.targets.size());
    }
  }

  /// Adds the blueprint's nodes to the mesh, parents before children.
  Result<> addNodes() {
    const std::size_t count = plan_.nodes.size();
    places_.resize(count);
    std::vector<std::uint32_t> line;
    for (std::uint32_t first = 0; first < count; ++first) {
      for (std::optional index = first; index; index = plan_.nodes[*index].parent) {
        if (*index >= count) return outOfRange(tr("node"), *index, count);
        if (places_[*index]) break;
        if (line.size() == count) return fail(Fault::Damaged, "a node is its own ancestor");
        line.push_back(*index);
      }
      for (; !line.empty(); line.pop_back()) {
        places_[line.back()] = sizeOf(mesh_.nodes);
        HANGAR_TRY(addNode(plan_.nodes[line.back()]));
      }
    }
    if (count == 0) mesh_.nodes.emplace_back();
    return {};
  }

  Result<> addNode(const Blueprint::Node& source) {
    if (!isUsable(source.rest) || !allUsable(source.instances) || !allUsable(source.weights)) {
      return unusable(tr("a node"));
    }
    const auto nodeAt = [](Transform place, std::optional<std::uint32_t> parent) {
      place.rotation = glm::normalize(place.rotation);
      return MeshNode{.parent = parent, .rest = place};
    };
    const std::uint32_t index = sizeOf(mesh_.nodes);
    mesh_.nodes.push_back(
        nodeAt(source.rest, source.parent ? places_[*source.parent] : std::nullopt));
    mesh_.nodes.back().name = source.name;
    if (!source.shape) return {};
    if (*source.shape >= mesh_.slots.size()) {
      return outOfRange(tr("mesh"), *source.shape, mesh_.slots.size());
    }

    const Slot& slot = mesh_.slots[*source.shape];
    const std::uint32_t firstWeight = mesh_.nodes.back().firstWeight = sizeOf(mesh_.weights);
    if (slot.targetCount > kMostDeltas - firstWeight) {
      return fail(Fault::OverLimit, "it has more than {} morph weights", kMostDeltas);
    }
    for (std::size_t i = 0; i < slot.targetCount; ++i) {
      mesh_.weights.push_back(attributeAt(source.weights, i));
    }
    for (const Transform& instance : source.instances) {
      mesh_.nodes.push_back(nodeAt(instance, index));
    }
    for (MeshNode& node : std::span(mesh_.nodes).last(std::max(source.instances.size(), 1UZ))) {
      node.slots[0][0] = static_cast<std::uint16_t>(*source.shape);
      node.firstWeight = firstWeight;
      if (slot.hasJoints && source.instances.empty()) node.skeleton = source.skeleton;
    }
    return {};
  }

  Result<std::uint32_t> placeOf(std::uint32_t node) const {
    if (node >= places_.size()) return outOfRange(tr("node"), node, places_.size());
    return places_[node].value_or(0);
  }

  Result<> addSkeletons() {
    mesh_.skeletons = std::move(plan_.skeletons);
    for (Skeleton& skeleton : mesh_.skeletons) {
      if (skeleton.joints.empty()) return fail(Fault::Damaged, "a skin has no joints");
      for (Joint& joint : skeleton.joints) {
        joint.node = HANGAR_TRY(placeOf(joint.node));
        if (!isUsable(joint.inverseBind)) return unusable(tr("a joint"));
        for (int column = 0; column < 4; ++column) joint.inverseBind[column].w = Mat4(1)[column].w;
      }
    }
    return {};
  }

  Result<> addClips() {
    std::set<std::string> names;
    for (Clip& source : plan_.clips) {
      const std::size_t index = mesh_.clips.size();
      Clip& clip = mesh_.clips.emplace_back(source.name.empty() ? text("{}", index) : source.name);
      while (!names.insert(clip.name).second) clip.name += text(" ({})", index);
      for (Channel& channel : source.channels) HANGAR_TRY(addChannel(clip, std::move(channel)));
    }
    return {};
  }

  Result<> addChannel(Clip& clip, Channel channel) {
    if (!allUsable(channel.times) || !allUsable(channel.values)) return unusable(tr("a clip"));
    if (channel.times.empty() || !std::ranges::is_sorted(channel.times)) {
      return fail(Fault::Damaged, "the keys of the clip \"{}\" are not in order", clip.name);
    }
    const std::uint32_t place = HANGAR_TRY(placeOf(channel.node));
    const std::optional<std::uint32_t> shape = plan_.nodes[channel.node].shape;
    std::uint64_t width = channel.property == Property::Rotation ? 4 : 3;
    if (channel.property == Property::Weights) width = shape ? mesh_.slots[*shape].targetCount : 0;
    if (width == 0) return {};
    if (channel.interpolation == Interpolation::CubicSpline) width *= 3;
    if (channel.values.size() != width * channel.times.size()) {
      return fail(Fault::Damaged, "the clip \"{}\" has not one value for each key", clip.name);
    }
    channel.node = place;
    clip.duration = std::max(clip.duration, channel.times.back());
    clip.channels.push_back(std::move(channel));
    return {};
  }

  float largestWeight() const {
    float largest = 0;
    for (const float weight : mesh_.weights) largest = std::max(largest, std::abs(weight));
    for (const Clip& clip : mesh_.clips) {
      for (const Channel& channel : clip.channels) {
        for (std::size_t i = 0; channel.property == Property::Weights && i < channel.width(); ++i) {
          largest = std::max(largest, channel.largest(i));
        }
      }
    }
    return largest;
  }

  /// A bounding box for each joint that the slot uses, or a single box if it is not skinned.
  std::vector<Box> boxesOf(const Slot& slot, bool skinned, float weight) const {
    std::vector<Box> boxes(1);
    std::size_t delta = slot.firstDelta;
    for (std::uint32_t i = slot.firstVertex; i < slot.firstVertex + slot.vertexCount; ++i) {
      Vec3 play(0);
      for (std::uint32_t target = 0; target < slot.targetCount; ++target) {
        play += glm::abs(Vec3(mesh_.deltas[delta++].position)) * weight;
      }
      const Box box{mesh_.vertices[i].position - play, mesh_.vertices[i].position + play};
      if (!skinned) boxes.front().include(box);
      for (int k = 0; skinned && k < 4; ++k) {
        if (mesh_.details[i].weights[k] == 0) continue;
        const std::size_t joint = mesh_.details[i].joints[k];
        if (joint >= boxes.size()) boxes.resize(joint + 1);
        boxes[joint].include(box);
      }
    }
    return boxes;
  }

  Result<> measureHulls() {
    const float weight = largestWeight();
    std::vector<std::array<std::vector<Box>, 2>> measured(mesh_.slots.size());
    for (MeshNode& node : mesh_.nodes) {
      const std::uint16_t slot = node.slots[0][0];
      if (slot == MeshNode::kNoSlot) continue;
      std::vector<Box>& boxes = measured[slot][node.skeleton ? 1 : 0];
      if (boxes.empty()) boxes = boxesOf(mesh_.slots[slot], node.skeleton.has_value(), weight);
      if (!node.skeleton) {
        node.hull.include(boxes.front());
        continue;
      }
      if (*node.skeleton >= mesh_.skeletons.size()) {
        return outOfRange(tr("skin"), *node.skeleton, mesh_.skeletons.size());
      }
      const std::vector<Joint>& joints = mesh_.skeletons[*node.skeleton].joints;
      if (boxes.size() > joints.size())
        return outOfRange(tr("joint"), boxes.size() - 1, joints.size());
      for (std::size_t i = 0; i < boxes.size(); ++i) {
        mesh_.nodes[joints[i].node].hull.include(boxes[i].transformed(joints[i].inverseBind));
      }
    }
    return {};
  }

  Blueprint& plan_;
  Mesh mesh_;
  bool detailed_ = false;
  std::vector<std::optional<std::uint32_t>> places_;  ///< Mesh index of each blueprint node.
};

}  // namespace

Result<Mesh> build(Blueprint blueprint) { return Builder(blueprint).run(); }

}  // namespace hangar::model
