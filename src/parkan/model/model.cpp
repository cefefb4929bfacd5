#include "parkan/model/model.hpp"

#include <algorithm>
#include <utility>

#include "parkan/fields.hpp"
#include "parkan/model/mesh_streams.hpp"
#include "parkan/record.hpp"

namespace hangar::parkan {
namespace {

/// Ranges in a file may overlap, so a small file could demand any amount of memory or time. This
/// limits their total length, to 80 times the indices that a model's slots can count.
constexpr std::uint64_t kMostReferences = std::uint64_t{1} << 24;

std::unexpected<Error> overlapsTooMuch(std::string_view what) {
  return fail(Fault::OverLimit, "its {} add up to more than the limit of {}", what,
              kMostReferences);
}

Result<> readVertices(const NresArchive& archive, Mesh& model) {
  Records positions = HANGAR_TRY(requiredStream(archive, msh::kPositions));
  ByteReader normals = HANGAR_TRY(vertexStream(archive, msh::kNormals, positions.count));
  ByteReader uvs = HANGAR_TRY(vertexStream(archive, msh::kUvs, positions.count));
  ByteReader lightmapUvs = HANGAR_TRY(vertexStream(archive, msh::kLightmapUvs, positions.count));
  model.vertices.resize(positions.count);
  for (Vertex& vertex : model.vertices) {
    vertex.position = positions.reader.vec3();
    if (!isUsable(vertex.position)) return fail(Fault::Damaged, "a vertex has no usable position");
    vertex.normal = takeNormal(normals);
    vertex.uv = takeUv(uvs);
    vertex.secondUv = takeUv(lightmapUvs);
  }
  return {};
}

Result<> readBatches(const NresArchive& archive, Mesh& model) {
  Records batches = HANGAR_TRY(requiredStream(archive, msh::kBatches));
  const Records stored = HANGAR_TRY(requiredStream(archive, msh::kIndices));
  model.batches.resize(batches.count);
  model.indices.reserve(stored.count);
  ByteReader& reader = batches.reader;
  for (Batch& batch : model.batches) {
    batch.flags = reader.u32();
    batch.material = reader.u8();
    if (const std::uint8_t row = reader.u8(); row != msh::kNoLightmap) batch.lightmap = row;
    reader.skip(2);  // The room behind a portal.
    batch.indexCount = reader.u16() / 3U * 3U;
    const std::uint64_t first = reader.u32();
    reader.skip(2);  // The batch's vertex count.
    const std::uint64_t baseVertex = reader.u32();

    if (batch.indexCount > 0 && first + batch.indexCount > stored.count) {
      return outOfRange(tr("batch"), tr("index"), first + batch.indexCount - 1, stored.count);
    }
    if (model.indices.size() + batch.indexCount > kMostReferences)
      return overlapsTooMuch(tr("indices"));
    batch.firstIndex = static_cast<std::uint32_t>(model.indices.size());
    ByteReader indices = stored.reader;
    indices.skip(first * msh::kIndices.recordSize);
    for (std::uint32_t corner = 0; corner < batch.indexCount; ++corner) {
      const std::uint64_t vertex = baseVertex + indices.u16();
      if (vertex >= model.vertices.size()) {
        return outOfRange(tr("triangle"), tr("vertex"), vertex, model.vertices.size());
      }
      model.indices.push_back(static_cast<std::uint32_t>(vertex));
    }
  }
  return {};
}

Result<> readSlots(const NresArchive& archive, Mesh& model) {
  Records slots = HANGAR_TRY(requiredStream(archive, msh::kSlots));
  model.slots.resize(slots.count);
  for (Slot& slot : model.slots) {
    ByteReader reader(slots.reader.take(msh::kSlots.recordSize));
    reader.skip(4);  // The slot's range of collision triangles.
    const std::uint32_t first = reader.u16();
    const std::uint32_t count = reader.u16();
    if (count == 0) continue;
    if (first + count > model.batches.size()) {
      return outOfRange(tr("slot"), tr("batch"), first + count - 1, model.batches.size());
    }
    slot = {.firstBatch = first, .batchCount = count};
  }
  return {};
}

Result<> measureSlots(Mesh& model) {
  std::uint64_t references = 0;
  for (Slot& slot : model.slots) {
    for (const Batch& batch : model.batchesOf(slot)) {
      references += 1 + batch.indexCount;
      if (references > kMostReferences) return overlapsTooMuch(tr("slots' indices"));
      for (const std::uint32_t index : model.indicesOf(batch)) {
        slot.box.include(model.vertices[index].position);
      }
    }
    slot.sphere = Sphere::around(slot.box);
  }
  return {};
}

Result<> readKeys(const NresArchive& archive, Mesh& model) {
  Records keys = HANGAR_TRY(requiredStream(archive, msh::kKeys));
  model.keys.resize(keys.count);
  ByteReader& reader = keys.reader;
  for (PoseKey& key : model.keys) {
    key.pose.translation = reader.vec3();
    key.frame = reader.f32();
    if (!isUsable(key.pose.translation) || !isUsable(key.frame)) {
      return fail(Fault::Damaged, "a pose key has no usable position or time");
    }
    const Vec4 wxyz =
        Vec4{reader.i16(), reader.i16(), reader.i16(), reader.i16()} / msh::kRotationScale;
    // A few retail quaternions are zero or too long. The game never plays them, but the editor's
    // frame slider can.
    if (glm::length(wxyz) >= 0.5F) {
      key.pose.rotation = glm::normalize(Quat(wxyz[0], -wxyz[1], -wxyz[2], -wxyz[3]));
    }
  }
  return {};
}

Result<> readNodes(const NresArchive& archive, Mesh& model) {
  Records nodes = HANGAR_TRY(requiredStream(archive, msh::kNodes));
  if (nodes.count == 0) return fail(Fault::Damaged, "it has no nodes");
  if (nodes.count > msh::kNone) return fail(Fault::Damaged, "it has more nodes than it can number");
  model.nodes.resize(nodes.count);
  ByteReader& reader = nodes.reader;
  for (std::size_t index = 0; MeshNode& node : model.nodes) {
    node.flags = reader.u16();
    if (const std::uint16_t parent = reader.u16(); parent < index) node.parent = parent;
    if (const std::uint16_t cell = reader.u16(); cell != msh::kNone) node.firstCell = cell;
    node.lastKey = reader.u16();
    if (node.lastKey >= model.keys.size()) {
      return outOfRange(tr("node"), tr("pose key"), node.lastKey, model.keys.size());
    }
    for (auto& row : node.slots) {
      for (std::uint16_t& slot : row) {
        slot = reader.u16();
        if (slot != MeshNode::kNoSlot && slot >= model.slots.size()) {
          return outOfRange(tr("node"), tr("slot"), slot, model.slots.size());
        }
      }
    }
    ++index;
  }
  return {};
}

Result<> readTimeline(const NresArchive& archive, Mesh& model) {
  Records cells = HANGAR_TRY(optionalStream(archive, msh::kFrameKeys));
  const std::uint64_t frames = cells.attributes.attr2;
  std::uint64_t references = 0;
  for (MeshNode& node : model.nodes) {
    if (frames == 0) node.firstCell.reset();
    if (!node.firstCell) continue;
    if (*node.firstCell + frames > cells.count) {
      return outOfRange(tr("node"), tr("frame cell"), *node.firstCell + frames - 1, cells.count);
    }
    references += frames;
    if (references > kMostReferences) return overlapsTooMuch(tr("frames"));
    model.frameCount = static_cast<int>(frames);
  }
  // Any index at or past a node's last key means that key, so clamping changes nothing.
  model.frameKeys.resize(cells.count);
  for (std::uint16_t& key : model.frameKeys) {
    key = static_cast<std::uint16_t>(
        std::min<std::size_t>(cells.reader.u16(), model.keys.size() - 1));
  }
  return {};
}

/// Names and labels do not affect drawing, so a model that lacks some still opens.
void readNames(const NresArchive& archive, Mesh& model) {
  ByteReader names = optionalStream(archive, msh::kNames).value_or(Records{}).reader;
  ByteReader labels = optionalStream(archive, msh::kLabels).value_or(Records{}).reader;
  for (MeshNode& node : model.nodes) {
    node.name = decodeName(names.take(msh::kNames.recordSize));
    if (const std::uint64_t length = labels.u32(); length > 0) {
      node.label = decodeName(labels.take(length + 1));
    }
  }
}

void collapseToOneNode(Mesh& model) {
  model.keys.emplace_back();
  model.slots.push_back({.batchCount = static_cast<std::uint32_t>(model.batches.size())});
  model.nodes.emplace_back().slots[0][0] = 0;
}

}  // namespace

Result<std::vector<Bulk>> readBulks(Bytes payload) {
  const NresArchive archive = HANGAR_TRY(readNres(payload));
  Records slots = HANGAR_TRY(optionalStream(archive, msh::kSlots));
  std::vector<Bulk> bulks(slots.count);
  for (Bulk& bulk : bulks) {
    const RecordReader record(slots.reader.take(msh::kSlots.recordSize));
    record(48, bulk.area);
    record(52, bulk.volume);
  }
  return bulks;
}

Result<Mesh> readModel(Bytes payload) {
  const NresArchive archive = HANGAR_TRY(readNres(payload));
  Mesh model;
  HANGAR_TRY(readVertices(archive, model));
  HANGAR_TRY(readBatches(archive, model));
  const NresEntry* nodes = archive.find(msh::kNodes.type);
  if (nodes != nullptr && nodes->attributes.attr3 != msh::kNodes.recordSize) {
    collapseToOneNode(model);
  } else {
    HANGAR_TRY(readSlots(archive, model));
    HANGAR_TRY(readKeys(archive, model));
    HANGAR_TRY(readNodes(archive, model));
    HANGAR_TRY(readTimeline(archive, model));
    readNames(archive, model);
  }
  HANGAR_TRY(measureSlots(model));
  return model;
}

}  // namespace hangar::parkan
