#include "parkan/world/terrain.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "parkan/fields.hpp"
#include "parkan/world/terrain_layout.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kNeverDrawn = 0x20 | 0x800;

Result<std::vector<TerrainVertex>> readVertices(const NresArchive& archive) {
  Records positions = HANGAR_TRY(requiredStream(archive, msh::kPositions));
  ByteReader normals = HANGAR_TRY(vertexStream(archive, msh::kNormals, positions.count));
  ByteReader uvs = HANGAR_TRY(vertexStream(archive, msh::kUvs, positions.count));
  ByteReader detailUvs = HANGAR_TRY(vertexStream(archive, land::kDetailUvs, positions.count));
  ByteReader shares = HANGAR_TRY(vertexStream(archive, land::kOverlayShares, positions.count));
  std::vector<TerrainVertex> vertices(positions.count);
  for (TerrainVertex& vertex : vertices) {
    vertex = {positions.reader.vec3(), takeNormal(normals), takeUv(uvs), takeUv(detailUvs)};
    if (!isUsable(vertex.position)) return fail(Fault::Damaged, "a vertex has no usable position");
    const float share = shares.rest().empty() ? 1 : shares.f32();
    vertex.overlayShare = isUsable(share) ? std::clamp(share, 0.0F, 1.0F) : 1;
  }
  return vertices;
}

Vec2 unwrapped(Vec2 uv, Vec2 near) {
  return uv - land::kUvWrap * glm::round((uv - near) / land::kUvWrap);
}

Result<TerrainFace> readFace(ByteReader reader, std::span<const TerrainVertex> vertices) {
  TerrainFace face{.flags = reader.u32(), .base = reader.u8()};
  if (const std::uint8_t row = reader.u8(); row != land::kNoOverlay) face.overlay = row;
  reader.skip(2);
  for (TerrainVertex& corner : face.corners) {
    const std::uint16_t index = reader.u16();
    if (index >= vertices.size())
      return outOfRange(tr("face"), tr("vertex"), index, vertices.size());
    corner = vertices[index];
    corner.uv = unwrapped(corner.uv, face.corners[0].uv);
    corner.detailUv = unwrapped(corner.detailUv, face.corners[0].detailUv);
  }
  return face;
}

ByteReader recordAt(const Records& records, const msh::Stream& stream, std::size_t index) {
  ByteReader reader = records.reader;
  reader.skip(std::uint64_t{index} * stream.recordSize);
  return reader;
}

/// A slot's range of faces: the first index and the count.
Result<std::pair<std::size_t, std::size_t>> rangeOf(std::uint16_t slot, const Records& slots,
                                                    std::size_t faceCount) {
  if (slot == msh::kNone) return {};
  if (slot >= slots.count) return outOfRange(tr("square"), tr("slot"), slot, slots.count);
  ByteReader reader = recordAt(slots, msh::kSlots, slot);
  const std::size_t first = reader.u16();
  const std::size_t count = reader.u16();
  if (count > 0 && first + count > faceCount) {
    return outOfRange(tr("slot"), tr("face"), first + count - 1, faceCount);
  }
  return std::pair(first, count);
}

float planCross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

std::optional<float> heightOn(const TerrainFace& face, Vec2 point) {
  constexpr float kEdge = 1e-5F;
  const Vec3 a = face.corners[0].position;
  const Vec3 ab = face.corners[1].position - a;
  const Vec3 ac = face.corners[2].position - a;
  const float area = planCross(ab, ac);
  if (std::abs(area) < 1e-9F) return std::nullopt;
  const float s = planCross(point - Vec2(a), ac) / area;
  const float t = planCross(ab, point - Vec2(a)) / area;
  if (s >= -kEdge && t >= -kEdge && s + t <= 1 + kEdge) return a.z + s * ab.z + t * ac.z;
  return std::nullopt;
}

/// Visits the faces of every square that the plan rectangle touches.
void eachFaceNear(const Terrain& terrain, Vec2 min, Vec2 max, const auto& visit) {
  constexpr float kBorder = 0.01F;
  const Box near{{min - kBorder, 0}, {max + kBorder, 0}};
  for (const TerrainSquare& square : terrain.squares) {
    if (!square.box.touchesInPlan(near)) continue;
    for (const TerrainFace& face : *square.faces) visit(face);
  }
}

/// Where the segment crosses ground edges, as distinct fractions of its length, starting with 0.
std::vector<float> crossings(const Terrain& terrain, Vec2 from, Vec2 to) {
  constexpr float kSame = 1e-4F;
  std::vector<float> shares{0};
  eachFaceNear(terrain, glm::min(from, to), glm::max(from, to), [&](const TerrainFace& face) {
    for (std::size_t side = 0; side < 3 && !face.isLiquid(); ++side) {
      const Vec2 start = face.corners[side].position;
      const Vec2 edge = Vec2(face.corners[(side + 1) % 3].position) - start;
      const float turn = planCross(to - from, edge);
      if (turn == 0) continue;
      const float share = planCross(start - from, edge) / turn;
      const float onEdge = planCross(start - from, to - from) / turn;
      if (share > 0 && share < 1 - kSame && onEdge >= 0 && onEdge <= 1) shares.push_back(share);
    }
  });
  std::ranges::sort(shares);
  const auto repeats = std::ranges::unique(shares, [](float a, float b) { return b - a < kSame; });
  shares.erase(repeats.begin(), repeats.end());
  return shares;
}

}  // namespace

float TerrainFace::slope() const {
  const Vec3 normal = glm::cross(corners[1].position - corners[0].position,
                                 corners[2].position - corners[0].position);
  return std::atan2(glm::length(Vec2(normal)), std::abs(normal.z));
}

TerrainSquare TerrainSquare::of(TerrainFaces faces) {
  Box box;
  for (const TerrainFace& face : faces) {
    for (const TerrainVertex& corner : face.corners) box.include(corner.position);
  }
  return {std::make_shared<const TerrainFaces>(std::move(faces)), box};
}

TerrainFaces Terrain::faces() const {
  TerrainFaces all;
  for (const TerrainSquare& square : squares) {
    all.insert(all.end(), square.faces->begin(), square.faces->end());
  }
  return all;
}

Result<Terrain> readTerrain(Bytes file) {
  const NresArchive archive = HANGAR_TRY(readNres(file));
  const Records faces = HANGAR_TRY(requiredStream(archive, land::kFaces));
  const Records squares = HANGAR_TRY(requiredStream(archive, land::kSquares));
  const Records slots = HANGAR_TRY(requiredStream(archive, msh::kSlots));
  const std::vector<TerrainVertex> vertices = HANGAR_TRY(readVertices(archive));
  if (squares.count < squares.attributes.attr1)
    return fail(Fault::CutOff, "its squares are cut off");
  const std::uint32_t across = squares.attributes.attr2;
  if (across == 0 || squares.count == 0 || squares.count % across != 0) {
    return fail(Fault::Damaged, "its {} do not make a grid {} wide",
                counted(squares.count, "square"), across);
  }

  Terrain terrain{.grid = Size(across, squares.count / across)};
  std::size_t fineFaceCount = 0;
  for (std::size_t index = 0; index < squares.count; ++index) {
    ByteReader record = recordAt(squares, land::kSquares, index);
    record.skip(8);
    const auto [first, count] = HANGAR_TRY(rangeOf(record.u16(), slots, faces.count));
    fineFaceCount += count;
    if (fineFaceCount > faces.count) return fail(Fault::Damaged, "its squares share their faces");

    TerrainFaces drawn;
    for (std::size_t number = first; number < first + count; ++number) {
      const TerrainFace face =
          HANGAR_TRY(readFace(recordAt(faces, land::kFaces, number), vertices));
      if ((face.flags & kNeverDrawn) == 0) drawn.push_back(face);
    }
    terrain.box.include(terrain.squares.emplace_back(TerrainSquare::of(std::move(drawn))).box);
  }
  if (terrain.box.empty()) return fail(Fault::Damaged, "it has no ground");
  terrain.coarseFaceCount = faces.count - fineFaceCount;
  return terrain;
}

Heights heightsAt(const Terrain& terrain, Vec2 point) {
  Heights heights;
  eachFaceNear(terrain, point, point, [&](const TerrainFace& face) {
    const std::optional<float> height = heightOn(face, point);
    std::optional<float>& highest = face.isLiquid() ? heights.liquid : heights.ground;
    if (height <= highest) return;
    highest = height;
    if (!face.isLiquid()) heights.groundFace = &face;
  });
  return heights;
}

std::optional<Vec3> pointHit(const Terrain& terrain, const Ray& ray) {
  std::optional<float> nearest;
  for (const TerrainSquare& square : terrain.squares) {
    if (square.faces->empty() || !ray.hit(Sphere::around(square.box))) continue;
    for (const auto& [a, b, c] : *square.faces | std::views::transform(&TerrainFace::corners)) {
      const std::optional<float> distance = ray.hitTriangle(a.position, b.position, c.position);
      if (distance && (!nearest || distance < nearest)) nearest = distance;
    }
  }
  return nearest.transform([&](float distance) { return ray.at(distance); });
}

std::vector<Vec3> groundAlong(const Terrain& terrain, std::span<const Vec3> ring) {
  std::vector<Vec3> points;
  for (std::size_t corner = 0; corner < ring.size(); ++corner) {
    const Vec2 from = ring[corner];
    const Vec2 to = ring[(corner + 1) % ring.size()];
    for (const float share : crossings(terrain, from, to)) {
      const Vec2 point = glm::mix(from, to, share);
      const std::optional<float> ground = heightsAt(terrain, point).ground;
      if (!ground) return {};
      points.emplace_back(point, *ground);
    }
  }
  return points;
}

std::optional<float> meanGroundAlong(const Terrain& terrain, std::span<const Vec3> ring) {
  const std::vector<Vec3> points = groundAlong(terrain, ring);
  if (points.empty()) return std::nullopt;
  double sum = 0;
  for (const Vec3 point : points) sum += point.z;
  return static_cast<float>(sum / static_cast<double>(points.size()));
}

}  // namespace hangar::parkan
