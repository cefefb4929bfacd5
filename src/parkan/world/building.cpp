#include "parkan/world/building.hpp"

#include <algorithm>
#include <span>

#include "parkan/fields.hpp"
#include "parkan/model/mesh_streams.hpp"

namespace hangar::parkan {
namespace {

Result<std::vector<Footprint::Ring>> takeRings(ByteReader& reader, std::size_t skippedPerCorner) {
  std::vector<Footprint::Ring> rings;
  for (std::uint32_t left = reader.u32(); left > 0 && !reader.overran(); --left) {
    const std::uint32_t corners = reader.u32();
    if (!reader.holds(corners, sizeof(Vec3))) {
      return fail(Fault::CutOff, "it is too small for a ring of {}", counted(corners, "corner"));
    }
    for (Vec3& corner : rings.emplace_back(corners)) {
      corner = reader.vec3();
      if (!isUsable(corner)) return fail(Fault::Damaged, "a corner has no usable position");
    }
    reader.skip(sizeof(Vec3) + std::uint64_t{corners} * skippedPerCorner);
  }
  if (reader.overran()) return fail(Fault::CutOff, "it ends inside its rings");
  std::erase_if(rings, [](const Footprint::Ring& ring) { return ring.size() < 3; });
  return rings;
}

void writeRings(ByteWriter& writer, std::span<const Footprint::Ring> rings,
                std::size_t skippedPerCorner) {
  writer.u32(rings.size());
  for (const Footprint::Ring& ring : rings) {
    writer.u32(ring.size());
    for (const Vec3 corner : ring) writer.vec3(corner);
    writer.vec3(ring.empty() ? Vec3(0) : ring.front());
    writer.zeros(ring.size() * skippedPerCorner);
  }
}

}  // namespace

Result<Footprint> readFootprint(Bytes payload) {
  ByteReader reader(payload);
  Footprint footprint;
  footprint.inner = HANGAR_TRY(takeRings(reader, 8));
  footprint.outer = HANGAR_TRY(takeRings(reader, 0));
  return footprint;
}

Buffer writeFootprint(const Footprint& footprint) {
  ByteWriter writer;
  writeRings(writer, footprint.inner, 8);
  writeRings(writer, footprint.outer, 0);
  return writer.finish();
}

Result<std::vector<PathVertex>> readPathVertices(Bytes model) {
  const NresArchive archive = HANGAR_TRY(readNres(model));
  // A link record is twice the size of a vertex, so the stream is a whole number of vertex records.
  Records graph = HANGAR_TRY(optionalStream(archive, msh::kWalkingGraph));
  std::vector<PathVertex> vertices(std::min<std::size_t>(graph.attributes.attr1, graph.count));
  for (PathVertex& vertex : vertices) {
    vertex.position = graph.reader.vec3();
    if (!isUsable(vertex.position)) vertex.position = Vec3(0);
    graph.reader.skip(4);
    vertex.node = graph.reader.u32();
  }
  return vertices;
}

}  // namespace hangar::parkan
