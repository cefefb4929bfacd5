#include "parkan/model/model_writer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <span>
#include <utility>

#include "model/shape.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/fields.hpp"
#include "parkan/model/mesh_streams.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kMostCorners = 0xFFFF;

// Step 1: assemble the sources into a `Mesh`, as `readModel` would return it.

bool isStorable(const Vertex& vertex) {
  const auto isUv = [](Vec2 uv) { return uv.x >= 0 && uv.y >= 0 && uv.x <= 64 && uv.y <= 64; };
  return isUsable(vertex.position) && isUsable(vertex.normal) && isUv(vertex.uv) &&
         isUv(vertex.secondUv);
}

Result<> checkNode(const NodeSource& node, std::size_t index) {
  const auto refuse = [&](std::string_view cause) {
    return fail(Fault::BadRequest, "node \"{}\" has {}", node.name, cause);
  };
  if (node.parent && *node.parent >= index)
    return refuse(tr("a parent that does not come before it"));
  float earliest = 0;
  for (const PoseKey& key : node.keys) {
    const float latest = earliest == 0 ? 0.0F : float{msh::kNone};
    if (key.frame != std::floor(key.frame) || key.frame < earliest || key.frame > latest) {
      return refuse(tr("keys that are not at whole frames rising from 0"));
    }
    if (!isUsable(key.pose.translation)) return refuse(tr("a key with no usable position"));
    earliest = key.frame + 1;
  }
  for (const Surface& surface : node.surfaces) {
    if (surface.state < 0 || surface.state >= kStateCount || surface.view < 0 ||
        surface.view >= kViewCount) {
      return refuse(tr("a surface in a state or view that does not exist"));
    }
    if (surface.corners.size() % 3 != 0)
      return refuse(tr("corners that do not make whole triangles"));
    if (!std::ranges::all_of(surface.corners, isStorable)) {
      return refuse(tr("an unusable position, or a texture coordinate outside 0 to 64"));
    }
  }
  return {};
}

void addBatch(Mesh& model, const Surface& surface, std::span<const Vertex> corners) {
  model.batches.push_back({.flags = surface.flags | (surface.lightmap ? Batch::kLightmapped : 0),
                           .material = surface.material,
                           .lightmap = surface.lightmap,
                           .firstIndex = static_cast<std::uint32_t>(model.indices.size()),
                           .indexCount = static_cast<std::uint32_t>(corners.size())});
  std::map<std::array<float, 10>, std::size_t> known;
  for (const Vertex& corner : corners) {
    const auto& [at, normal, uv, light] = corner;
    const auto [found, fresh] = known.try_emplace(
        {at.x, at.y, at.z, normal.x, normal.y, normal.z, uv.x, uv.y, light.x, light.y},
        model.vertices.size());
    if (fresh) model.vertices.push_back(corner);
    model.indices.push_back(static_cast<std::uint32_t>(found->second));
  }
}

std::uint16_t addSlot(Mesh& model, const NodeSource& node, int state, int view) {
  Slot slot{.firstBatch = static_cast<std::uint32_t>(model.batches.size())};
  for (const Surface& surface : node.surfaces) {
    if (surface.state != state || surface.view != view) continue;
    for (const Vertex& corner : surface.corners) slot.box.include(corner.position);
    for (std::span rest(surface.corners); !rest.empty(); ++slot.batchCount) {
      const std::size_t count = std::min(rest.size(), kMostCorners);
      addBatch(model, surface, rest.first(count));
      rest = rest.subspan(count);
    }
  }
  if (slot.batchCount == 0) return MeshNode::kNoSlot;
  slot.sphere = Sphere::around(slot.box);
  model.slots.push_back(slot);
  return static_cast<std::uint16_t>(model.slots.size() - 1);
}

void addNode(Mesh& model, const NodeSource& source) {
  MeshNode node{source.name, source.label, source.flags, source.parent};
  std::size_t key = model.keys.size();
  model.keys.insert(model.keys.end(), source.keys.begin(), source.keys.end());
  if (source.keys.empty()) model.keys.emplace_back();
  node.lastKey = static_cast<std::uint32_t>(model.keys.size() - 1);
  if (source.keys.size() > 1) {
    node.firstCell = static_cast<std::uint32_t>(model.frameKeys.size());
    for (int frame = 0; frame < model.frameCount; ++frame) {
      if (key < node.lastKey && model.keys[key + 1].frame <= static_cast<float>(frame)) ++key;
      model.frameKeys.push_back(static_cast<std::uint16_t>(key));
    }
  }
  for (int state = 0; auto& row : node.slots) {
    for (int view = 0; std::uint16_t& slot : row) slot = addSlot(model, source, state, view++);
    ++state;
  }
  model.nodes.push_back(std::move(node));
}

Result<Mesh> assemble(const std::vector<NodeSource>& nodes) {
  if (nodes.empty()) return fail(Fault::BadRequest, "a model needs a node");
  Mesh model;
  for (std::size_t index = 0; const NodeSource& node : nodes) {
    HANGAR_TRY(checkNode(node, index++));
    if (node.keys.empty()) continue;
    model.frameCount = std::max(model.frameCount, static_cast<int>(node.keys.back().frame) + 1);
  }
  for (const NodeSource& node : nodes) {
    addNode(model, node);
    // Nodes never outnumber keys, nor slots or batches triangles, so they need no check.
    if (std::max({model.keys.size(), model.frameKeys.size(), model.indices.size() / 3}) >
        msh::kNone) {
      return fail(Fault::OverLimit, "a model holds at most 65,535 triangles, keys or frame cells");
    }
  }
  return model;
}

// Step 2: write each stream from that `Mesh`.

class Streams {
 public:
  ByteWriter& operator[](const msh::Stream& stream) { return writers_[stream.type]; }

  /// Packs the streams, in the order and with the attributes that retail models have.
  Result<Buffer> finish(std::string_view name, int frameCount) {
    constexpr std::array kOrder{
        msh::kNodes,       msh::kSlots,        msh::kPositions, msh::kNormals, msh::kUvs,
        msh::kLightmapUvs, msh::kVertexExtras, msh::kBatches,   msh::kIndices, msh::kTriangles,
        msh::kKeys,        msh::kFrameKeys,    msh::kNames,     msh::kLabels,  msh::kWalkingGraph};
    const std::size_t nodeCount = (*this)[msh::kNodes].size() / msh::kNodes.recordSize;
    std::map<std::uint32_t, Buffer> payloads;
    std::vector<NresItem> items;
    for (const msh::Stream& stream : kOrder) {
      const Buffer& payload = payloads[stream.type] = (*this)[stream].finish();
      if (stream.type == msh::kLightmapUvs.type && payload.empty()) continue;
      const std::size_t count = (payload.size() - stream.headerSize) / stream.recordSize;
      Attributes attributes{static_cast<std::uint32_t>(count), 0, stream.recordSize};
      if (stream.type == msh::kKeys.type) attributes.attr3 = 4;
      if (stream.type == msh::kFrameKeys.type)
        attributes.attr2 = static_cast<std::uint32_t>(frameCount);
      if (stream.type == msh::kLabels.type) attributes = {static_cast<std::uint32_t>(nodeCount)};
      items.push_back({stream.type, std::string(name), attributes, payload});
    }
    return writeNres(items);
  }

 private:
  std::map<std::uint32_t, ByteWriter> writers_;
};

void writeUnit(ByteWriter& writer, float value) {
  writer.u16(quantise(value, msh::kRotationScale, -32767, 32767));
}

void writeUv(ByteWriter& writer, Vec2 uv) {
  for (const float value : {uv.x, uv.y}) writer.u16(quantise(value, msh::kUvScale, 0, 0xFFFF));
}

void writeSphere(ByteWriter& writer, const Sphere& sphere) {
  writer.vec3(sphere.centre);
  writer.f32(sphere.radius);
}

Result<> writeNodes(Streams& streams, const Mesh& model) {
  for (const MeshNode& node : model.nodes) {
    ByteWriter& record = streams[msh::kNodes];
    record.u16(node.flags);
    record.u16(node.parent.value_or(msh::kNone));
    record.u16(node.firstCell.value_or(msh::kNone));
    record.u16(node.lastKey);
    for (const auto& row : node.slots) {
      for (const std::uint16_t slot : row) record.u16(slot);
    }
    HANGAR_TRY(writeName(streams[msh::kNames], node.name, msh::kNames.recordSize));
    const Buffer label = HANGAR_TRY(encodeName(node.label, msh::kNone));
    streams[msh::kLabels].u32(label.size());
    streams[msh::kLabels].bytes(label);
    if (!label.empty()) streams[msh::kLabels].u8(0);
  }
  return {};
}

void writeTimeline(Streams& streams, const Mesh& model) {
  ByteWriter& keys = streams[msh::kKeys];
  for (const PoseKey& key : model.keys) {
    keys.vec3(key.pose.translation);
    keys.f32(key.frame);
    const Quat stored = glm::conjugate(glm::normalize(key.pose.rotation));
    for (const float value : {stored.w, stored.x, stored.y, stored.z}) writeUnit(keys, value);
  }
  for (const std::uint16_t key : model.frameKeys) streams[msh::kFrameKeys].u16(key);
}

void writeVertices(Streams& streams, const Mesh& model) {
  const bool lightmapped = std::ranges::any_of(
      model.batches, [](const Batch& batch) { return batch.lightmap.has_value(); });
  for (const Vertex& vertex : model.vertices) {
    streams[msh::kPositions].vec3(vertex.position);
    const Vec3 normal = unitOr(vertex.normal, kUp);
    for (const float value : {normal.x, normal.y, normal.z, 0.0F}) {
      streams[msh::kNormals].u8(quantise(value, 127, -127, 127));
    }
    writeUv(streams[msh::kUvs], vertex.uv);
    if (lightmapped) writeUv(streams[msh::kLightmapUvs], vertex.secondUv);
    streams[msh::kVertexExtras].zeros(msh::kVertexExtras.recordSize);
  }
}

void writeBatches(Streams& streams, const Mesh& model) {
  ByteWriter& record = streams[msh::kBatches];
  for (const Batch& batch : model.batches) {
    const auto [base, top] = std::ranges::minmax(model.indicesOf(batch));
    record.u32(batch.flags);
    record.u8(batch.material);
    record.u8(batch.lightmap.value_or(msh::kNoLightmap));
    record.u16(msh::kNone);
    record.u16(batch.indexCount);
    record.u32(batch.firstIndex);
    record.u16(top - base + 1);
    record.u32(base);
    for (const std::uint32_t index : model.indicesOf(batch))
      streams[msh::kIndices].u16(index - base);
  }
}

/// Writes the collision triangles for `model.indices` from `first` to `end`.
void writeCollision(ByteWriter& writer, const Mesh& model, std::size_t first, std::size_t end) {
  std::vector<Vec3> corners;
  for (std::size_t i = first; i < end; ++i)
    corners.push_back(model.vertices[model.indices[i]].position);
  for (const Buffer& record : adjacencyRecords(corners, first / 3)) {
    writer.u16(0);
    writer.bytes(record);
  }
}

void writeBounds(ByteWriter& writer, const Mesh& model) {
  Box box = restingBoxOf(model);
  if (box.empty()) box.include(Vec3(0));
  writeCorners(writer, box);
  writeSphere(writer, Sphere::around(box));
  const Vec2 axis(box.centre());
  writer.vec3({axis, box.min.z});
  writer.vec3({axis, box.max.z});
  writer.f32(glm::length(Vec2(box.size())) / 2);
}

void writeSlots(Streams& streams, const Mesh& model) {
  ByteWriter& record = streams[msh::kSlots];
  writeBounds(record, model);
  for (const Slot& slot : model.slots) {
    const std::span batches = model.batchesOf(slot);
    const std::size_t first = batches.front().firstIndex;
    const std::size_t end = std::size_t{batches.back().firstIndex} + batches.back().indexCount;
    record.u16(first / 3);
    record.u16((end - first) / 3);
    record.u16(slot.firstBatch);
    record.u16(slot.batchCount);
    record.vec3(slot.box.min);
    record.vec3(slot.box.max);
    writeSphere(record, slot.sphere);
    const Vec3 size = slot.box.size();
    record.f32(2 * (size.x * size.y + size.y * size.z + size.z * size.x));
    record.f32(size.x * size.y * size.z);
    record.zeros(12);
    writeCollision(streams[msh::kTriangles], model, first, end);
  }
}

}  // namespace

Result<Buffer> writeModel(std::string_view name, const std::vector<NodeSource>& nodes,
                          ModelOptions options) {
  Mesh model = HANGAR_TRY(assemble(nodes));
  for (MeshNode& node : model.nodes) {
    auto& intact = node.slots.front();
    if (options.oneDetail) std::fill_n(intact.begin() + 1, kCockpitView - 1, intact.front());
  }
  Streams streams;
  HANGAR_TRY(writeNodes(streams, model));
  writeTimeline(streams, model);
  writeVertices(streams, model);
  writeBatches(streams, model);
  writeSlots(streams, model);
  return streams.finish(name, model.frameCount);
}

}  // namespace hangar::parkan
