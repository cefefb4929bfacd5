#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "parkan/archive/nres.hpp"
#include "parkan/model/model_layout.hpp"

// What models and terrain share: both are archives of numbered streams of records.
namespace hangar::parkan {

struct Records {
  ByteReader reader{Bytes{}};
  std::size_t count = 0;
  Attributes attributes{};
};

/// A stream that is absent has no records.
Result<Records> optionalStream(const NresArchive& archive, const msh::Stream& stream);
Result<Records> requiredStream(const NresArchive& archive, const msh::Stream& stream);
/// Either empty, and then its reader gives zeros, or with a record for each vertex.
Result<ByteReader> vertexStream(const NresArchive& archive, const msh::Stream& stream,
                                std::size_t vertices);

std::unexpected<Error> outOfRange(std::string_view user, std::string_view used, std::uint64_t index,
                                  std::size_t count);

Vec2 takeUv(ByteReader& reader);
/// Unit length.
Vec3 takeNormal(ByteReader& reader);

/// For each three `corners`, the 14 bytes that end a triangle's record: its neighbours, its normal
/// and the neighbours' matching edges. Neighbours share the positions of an edge, and are numbered
/// from `firstTriangle`. If `sheets` has a value for each triangle, only equal ones are neighbours.
std::vector<Buffer> adjacencyRecords(std::span<const Vec3> corners, std::size_t firstTriangle,
                                     std::span<const float> sheets = {});

/// The eight corners that start a header: the bottom face counter-clockwise, which the game takes
/// for the footprint, and then the top.
void writeCorners(ByteWriter& writer, const Box& box);

}  // namespace hangar::parkan
