#include "parkan/model/control_points.hpp"

#include <cassert>
#include <utility>

#include "parkan/fields.hpp"

namespace hangar::parkan {
namespace {

constexpr std::size_t kRecordSize = 36;
constexpr std::size_t kNameSize = 32;

}  // namespace

Result<std::vector<ControlPoint>> readControlPoints(Bytes payload) {
  ByteReader reader(payload);
  const std::uint32_t count = reader.u32();
  if (reader.overran()) return fail(Fault::CutOff, "it ends before its count of points");
  if (!reader.holds(count, kRecordSize + kNameSize)) {
    return fail(Fault::CutOff, "it is too small for the {} that it claims",
                counted(count, "point"));
  }
  std::vector<ControlPoint> points(count);
  for (ControlPoint& point : points) {
    point.flags = reader.u32();
    point.node = reader.i32();
    point.damageNode = reader.i32();
    point.position = reader.vec3();
    point.direction = reader.vec3();
    if (!isUsable(point.position) || !isUsable(point.direction)) {
      return fail(Fault::Damaged, "a point has no usable position or direction");
    }
  }
  for (ControlPoint& point : points) point.name = decodeName(reader.take(kNameSize));
  return points;
}

Result<Buffer> writeControlPoints(std::span<const ControlPoint> points) {
  ByteWriter writer;
  writer.u32(points.size());
  for (const ControlPoint& point : points) {
    writer.u32(point.flags);
    writer.u32(point.node);
    writer.u32(point.damageNode);
    writer.vec3(point.position);
    writer.vec3(point.direction);
  }
  for (const ControlPoint& point : points) HANGAR_TRY(writeName(writer, point.name, kNameSize));
  return writer.finish();
}

Ray placeControlPoint(const ControlPoint& point, std::span<const Mat4> matrices) {
  assert(!matrices.empty());
  const bool known = point.node >= 0 && std::cmp_less(point.node, matrices.size());
  const Mat4& matrix = matrices[known ? static_cast<std::size_t>(point.node) : 0];
  return Ray{point.position, point.direction}.transformed(matrix);
}

}  // namespace hangar::parkan
