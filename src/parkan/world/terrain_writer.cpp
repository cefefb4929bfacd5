#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

#include "parkan/fields.hpp"
#include "parkan/world/terrain.hpp"
#include "parkan/world/terrain_layout.hpp"

namespace hangar::parkan {
namespace {

constexpr std::uint32_t kHasOverlay = 0x4;
constexpr std::uint32_t kOnEveryFace = 0x200;
constexpr std::uint8_t kDrawListFlags = 0x48;
constexpr std::uint8_t kStartsRun = 0x10;
constexpr int kLevels = 2;

/// In file order.
constexpr std::array kStreams{land::kSquares,       msh::kSlots,     msh::kPositions,
                              msh::kNormals,        msh::kUvs,       land::kDetailUvs,
                              land::kOverlayShares, land::kDrawList, land::kFaces};

/// Shifts a face's UVs by whole repeats, so that they do not cross the point where stored UVs wrap.
void shiftUvsOffWrap(TerrainFace& face, Vec2 TerrainVertex::* uv) {
  auto& [a, b, c] = face.corners;
  const Vec2 least = glm::min(a.*uv, glm::min(b.*uv, c.*uv));
  const Vec2 most = glm::max(a.*uv, glm::max(b.*uv, c.*uv));
  for (int axis = 0; axis < 2; ++axis) {
    float shift = land::kUvWrap * std::floor(least[axis] / land::kUvWrap);
    if (most[axis] - shift >= land::kUvWrap - 1 / msh::kUvScale) shift = std::floor(least[axis]);
    for (TerrainVertex& corner : face.corners) (corner.*uv)[axis] -= shift;
  }
}

/// Retriangulates one sheet (bed or liquid) of a square as a fan from its centre to every border
/// vertex. Empty if the fan would need other UVs than those vertices have.
TerrainFaces fanOf(const TerrainFaces& sheet) {
  const Box box = TerrainSquare::of(sheet).box;
  const Vec2 middle = box.centre();
  const auto away = [&](const TerrainVertex* vertex) { return Vec2(vertex->position) - middle; };
  std::map<std::pair<float, float>, const TerrainVertex*> firsts;
  std::map<float, const TerrainVertex*> border;
  const TerrainVertex* hub = nullptr;
  for (const TerrainFace& face : sheet) {
    for (const TerrainVertex& corner : face.corners) {
      const Vec3 at = corner.position;
      const TerrainVertex& first = *firsts.try_emplace({at.x, at.y}, &corner).first->second;
      if (corner.uv != first.uv || corner.detailUv != first.detailUv) return {};
      if (at.x == box.min.x || at.x == box.max.x || at.y == box.min.y || at.y == box.max.y) {
        border.emplace(std::atan2(away(&corner).y, away(&corner).x), &corner);
      } else if (hub == nullptr || glm::length(away(&corner)) < glm::length(away(hub))) {
        hub = &corner;
      }
    }
  }
  if (hub == nullptr) return {};
  TerrainFaces fan;
  for (const TerrainVertex* last = border.rbegin()->second; const auto& [angle, next] : border) {
    fan.emplace_back(sheet.front()).corners = {*hub, *std::exchange(last, next), *next};
  }
  return fan;
}

/// Simplifies an all-liquid square for the coarse level. A sea would otherwise have four times as
/// many faces as dry land.
TerrainFaces coarseOf(const TerrainFaces& fine) {
  std::array<TerrainFaces, 2> sheets;
  for (const TerrainFace& face : fine) {
    if (!face.isLiquid() && !face.isBed()) return fine;
    sheets[face.isLiquid() ? 1 : 0].push_back(face);
  }
  if (sheets[0].size() != sheets[1].size()) return fine;
  TerrainFaces coarse;
  for (const TerrainFaces& sheet : sheets) {
    const TerrainFaces fan = fanOf(sheet);
    if (fan.empty() || fan.size() > sheet.size()) return fine;
    coarse.insert(coarse.end(), fan.begin(), fan.end());
  }
  return coarse;
}

Result<> checkCount(std::size_t faces) {
  if (faces <= kMostTerrainFaces) return {};
  return fail(Fault::OverLimit, "the map takes {} with its water, and the game at most {}",
              counted(faces, "face"), counted(kMostTerrainFaces, "face"));
}

class TerrainWriter {
 public:
  TerrainWriter(std::span<const TerrainFace> faces, Size grid) : grid_(grid) {
    for (const TerrainFace& face : faces) {
      for (const TerrainVertex& corner : face.corners) box_.include(corner.position);
    }
    auto& [fine, coarse] = levels_;
    fine.resize(static_cast<std::size_t>(grid.x) * grid.y);
    for (TerrainFace face : faces) {
      shiftUvsOffWrap(face, &TerrainVertex::uv);
      shiftUvsOffWrap(face, &TerrainVertex::detailUv);
      const Vec2 centre = face.centre() - box_.min;
      const Size square = glm::clamp(Size(centre / squareSize()), Size(0), grid - 1);
      fine[square.x * grid.y + square.y].push_back(face);
    }
    for (TerrainFaces& square : fine) {
      std::ranges::stable_sort(square, {}, rowsOf);
      std::ranges::stable_sort(coarse.emplace_back(coarseOf(square)), {}, rowsOf);
    }
  }

  Result<Buffer> write() {
    std::size_t total = 0;
    for (const TerrainFaces& square : levels_ | std::views::join) total += square.size();
    HANGAR_TRY(checkCount(total));
    writeCorners((*this)[msh::kSlots], box_);
    (*this)[msh::kSlots].zeros(msh::kSlots.headerSize - 8 * sizeof(Vec3));
    for (std::size_t square = 0; square < squareCount(); ++square) writeSquare(square);
    for (const Level& level : levels_) writeLevel(level);
    if (vertices_.size() > msh::kNone) {
      return fail(Fault::OverLimit, "a map can store at most 65,535 vertices");
    }

    std::array<Buffer, kStreams.size()> payloads;
    std::vector<NresItem> items;
    for (const msh::Stream& stream : kStreams) {
      const Buffer& payload = payloads[items.size()] = (*this)[stream].finish();
      const auto count =
          static_cast<std::uint32_t>((payload.size() - stream.headerSize) / stream.recordSize);
      const std::uint32_t across = stream.type == land::kSquares.type ? grid_.x : 0;
      items.push_back({stream.type, "Land", {count, across, stream.recordSize}, payload});
    }
    return writeNres(items);
  }

 private:
  using Level = std::vector<TerrainFaces>;

  static std::pair<int, int> rowsOf(const TerrainFace& face) {
    return {face.base, face.overlay.value_or(land::kNoOverlay)};
  }

  std::size_t squareCount() const { return levels_.front().size(); }
  ByteWriter& operator[](const msh::Stream& stream) { return writers_[stream.type]; }
  Vec2 squareSize() const { return glm::max(Vec2(box_.size()) / Vec2(grid_), 1e-6F); }

  void writeSquare(std::size_t square) {
    ByteWriter& writer = (*this)[land::kSquares];
    for (const int word : {0, int{msh::kNone}, 0, 0}) writer.u16(word);
    for (std::size_t level = 0; level < 15; ++level) {
      writer.u16(level < kLevels ? level * squareCount() + square : msh::kNone);
    }
  }

  void writeLevel(const Level& level) {
    std::vector<Vec3> corners;
    // Keeps liquid unlinked from the shore, or units would walk onto it.
    std::vector<float> sheets;
    for (const TerrainFace& face : level | std::views::join) {
      for (const TerrainVertex& corner : face.corners) corners.push_back(corner.position);
      sheets.push_back(face.isLiquid() ? 1 : 0);
    }
    const std::size_t first = faceCount_;
    const std::vector<Buffer> adjacency = adjacencyRecords(corners, first, sheets);
    for (std::size_t square = 0; square < level.size(); ++square) {
      writeSlot(square, level[square].size());
      const TerrainFace* previous = nullptr;
      for (const TerrainFace& face : level[square]) {
        const bool startsRun = previous == nullptr || rowsOf(*previous) != rowsOf(face);
        (*this)[land::kDrawList].u16(faceCount_);
        (*this)[land::kDrawList].u16(kDrawListFlags | (startsRun ? kStartsRun : 0));
        writeFace(face, adjacency[faceCount_++ - first]);
        previous = &face;
      }
    }
  }

  void writeSlot(std::size_t square, std::size_t faceCount) {
    const Vec2 from = Vec2(box_.min) + Vec2(square / grid_.y, square % grid_.y) * squareSize();
    const Box box{{from, box_.min.z}, {from + squareSize(), box_.max.z}};
    ByteWriter& writer = (*this)[msh::kSlots];
    writer.u16(faceCount_);
    writer.u16(faceCount);
    writer.zeros(4);
    for (const Vec3 point : {box.min, box.max, box.centre()}) writer.vec3(point);
    writer.f32(Sphere::around(box).radius);
    writer.zeros(20);
  }

  void writeFace(const TerrainFace& face, Bytes adjacency) {
    ByteWriter& writer = (*this)[land::kFaces];
    writer.u32((face.flags & ~kHasOverlay) | kOnEveryFace | (face.overlay ? kHasOverlay : 0));
    writer.u8(face.base);
    writer.u8(face.overlay.value_or(land::kNoOverlay));
    writer.u16(msh::kNone);
    for (const TerrainVertex& corner : face.corners) writer.u16(indexOf(corner));
    writer.bytes(adjacency);
  }

  /// Writes the vertex if no equal one was written before.
  std::size_t indexOf(const TerrainVertex& vertex) {
    const auto key = std::bit_cast<std::array<std::uint32_t, sizeof vertex / 4>>(vertex);
    const auto [known, isNew] = vertices_.try_emplace(key, vertices_.size());
    if (!isNew) return known->second;
    (*this)[msh::kPositions].vec3(vertex.position);
    for (const float part : {vertex.normal.x, vertex.normal.y, vertex.normal.z, 0.0F}) {
      (*this)[msh::kNormals].u8(quantise(part, 127, -127, 127));
    }
    for (int axis = 0; axis < 2; ++axis) {
      (*this)[msh::kUvs].u16(std::lround(vertex.uv[axis] * msh::kUvScale));
      (*this)[land::kDetailUvs].u16(std::lround(vertex.detailUv[axis] * msh::kUvScale));
    }
    (*this)[land::kOverlayShares].f32(vertex.overlayShare);
    return known->second;
  }

  Size grid_;
  Box box_;
  std::array<Level, kLevels> levels_;
  std::map<std::array<std::uint32_t, sizeof(TerrainVertex) / 4>, std::size_t> vertices_;
  std::size_t faceCount_ = 0;
  std::map<std::uint32_t, ByteWriter> writers_;
};

}  // namespace

Result<> checkFaceCount(const Terrain& terrain) {
  std::size_t total = 0;
  for (const TerrainSquare& square : terrain.squares)
    total += square.faces->size() + coarseOf(*square.faces).size();
  return checkCount(total);
}

Result<Buffer> writeTerrain(std::span<const TerrainFace> faces, Size grid) {
  if (faces.empty() || grid.x < 1 || grid.y < 1) return fail(Fault::BadRequest, "it has no ground");
  return TerrainWriter(faces, grid).write();
}

}  // namespace hangar::parkan
