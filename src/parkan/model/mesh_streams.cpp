#include "parkan/model/mesh_streams.hpp"

#include <array>
#include <map>

#include "parkan/fields.hpp"

namespace hangar::parkan {

Result<Records> optionalStream(const NresArchive& archive, const msh::Stream& stream) {
  const NresEntry* entry = archive.find(stream.type);
  if (entry == nullptr) return Records{};
  const Result<Bytes> bytes = archive.payload(*entry);
  if (!bytes) return fail(Fault::Damaged, "its {} lie outside it", tr(stream.content));
  ByteReader reader(*bytes);
  reader.skip(stream.headerSize);
  if (reader.overran() || reader.rest().size() % stream.recordSize != 0) {
    return fail(Fault::CutOff, "its {} are cut off", tr(stream.content));
  }
  return Records{reader, reader.rest().size() / stream.recordSize, entry->attributes};
}

Result<Records> requiredStream(const NresArchive& archive, const msh::Stream& stream) {
  if (archive.find(stream.type) == nullptr) {
    return fail(Fault::Damaged, "it has no {} (stream {})", tr(stream.content), stream.type);
  }
  return optionalStream(archive, stream);
}

Result<ByteReader> vertexStream(const NresArchive& archive, const msh::Stream& stream,
                                std::size_t vertices) {
  const Records records = HANGAR_TRY(optionalStream(archive, stream));
  if (records.count != 0 && records.count < vertices) {
    return fail(Fault::CutOff, "it has {} for only {} of its {} vertices", tr(stream.content),
                records.count, vertices);
  }
  return records.reader;
}

std::unexpected<Error> outOfRange(std::string_view user, std::string_view used, std::uint64_t index,
                                  std::size_t count) {
  return fail(Fault::Damaged, "a {} uses {} {}, but there are only {}", user, used, index, count);
}

Vec2 takeUv(ByteReader& reader) { return Vec2{reader.u16(), reader.u16()} / msh::kUvScale; }

Vec3 takeNormal(ByteReader& reader) {
  const Vec3 normal{reader.i8(), reader.i8(), reader.i8()};
  reader.skip(1);
  return unitOr(normal, kUp);
}

void writeCorners(ByteWriter& writer, const Box& box) {
  for (const int corner : {0, 1, 3, 2, 4, 5, 7, 6}) writer.vec3(box.corner(corner));
}

std::vector<Buffer> adjacencyRecords(std::span<const Vec3> corners, std::size_t firstTriangle,
                                     std::span<const float> sheets) {
  constexpr std::size_t kNoEdge = 3;
  const auto next = [&](std::size_t corner) { return corners[corner / 3 * 3 + (corner + 1) % 3]; };
  const auto edge = [&](std::size_t corner, Vec3 a, Vec3 b) {
    return std::array{a.x, a.y, a.z, b.x, b.y, b.z, sheets.empty() ? 0 : sheets[corner / 3]};
  };
  std::map<std::array<float, 7>, std::size_t> owners;
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    owners.emplace(edge(corner, corners[corner], next(corner)), corner);
  }

  std::vector<Buffer> records;
  ByteWriter writer;
  for (std::size_t first = 0; first < corners.size(); first += 3) {
    std::size_t matchingEdges = 0;
    for (std::size_t side = 0; side < 3; ++side) {
      const auto across = owners.find(edge(first, next(first + side), corners[first + side]));
      writer.u16(across == owners.end() ? msh::kNone : firstTriangle + across->second / 3);
      matchingEdges |= (across == owners.end() ? kNoEdge : across->second % 3) << (2 * side);
    }
    const Vec3 normal = unitOr(
        glm::cross(corners[first + 1] - corners[first], corners[first + 2] - corners[first]), kUp);
    for (const float value : {normal.x, normal.y, normal.z}) {
      writer.u16(quantise(value, msh::kRotationScale, -32767, 32767));
    }
    writer.u16(matchingEdges);
    records.push_back(writer.finish());
  }
  return records;
}

}  // namespace hangar::parkan
