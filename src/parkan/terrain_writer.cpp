#include <algorithm>
#include <cmath>
#include <map>

#include "parkan/fields.hpp"
#include "parkan/terrain.hpp"
#include "parkan/terrain_layout.hpp"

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

class TerrainWriter {
 public:
  TerrainWriter(std::span<const TerrainFace> faces, Size grid) : grid_(grid) {
    for (const TerrainFace& face : faces) {
      for (const TerrainVertex& corner : face.corners) box_.include(corner.position);
    }
    squares_.resize(static_cast<std::size_t>(grid.x) * grid.y);
    for (const TerrainFace& face : faces) {
      const auto& [a, b, c] = face.corners;
      const Vec2 centre = (a.position + b.position + c.position) / 3.0F - box_.min;
      const Size square = glm::clamp(Size(centre / squareSize()), Size(0), grid - 1);
      squares_[square.x * grid.y + square.y].push_back(&face);
    }
    for (auto& square : squares_) {
      std::ranges::stable_sort(square, {}, rowsOf);
      for (const TerrainFace* face : square) {
        for (const TerrainVertex& corner : face->corners) corners_.push_back(corner.position);
      }
    }
  }

  Result<Buffer> write() {
    for (int corner = 0; corner < 8; ++corner) (*this)[msh::kSlots].vec3(box_.corner(corner));
    (*this)[msh::kSlots].zeros(msh::kSlots.headerSize - 8 * sizeof(Vec3));
    for (std::size_t square = 0; square < squares_.size(); ++square) writeSquare(square);
    for (int level = 0; level < kLevels; ++level) writeLevel();
    if (std::max(faceCount_, vertices_.size()) > msh::kNone) {
      return fail(Fault::OverLimit, "a map can store at most 65,535 faces and as many vertices");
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
  static std::pair<int, int> rowsOf(const TerrainFace* face) {
    return {face->base, face->overlay.value_or(land::kNoOverlay)};
  }

  ByteWriter& operator[](const msh::Stream& stream) { return writers_[stream.type]; }
  Vec2 squareSize() const { return glm::max(Vec2(box_.size()) / Vec2(grid_), 1e-6F); }

  void writeSquare(std::size_t square) {
    ByteWriter& writer = (*this)[land::kSquares];
    for (const int word : {0, int{msh::kNone}, 0, 0}) writer.u16(word);
    for (std::size_t level = 0; level < 15; ++level) {
      writer.u16(level < kLevels ? level * squares_.size() + square : msh::kNone);
    }
  }

  void writeLevel() {
    const std::size_t first = faceCount_;
    const std::vector<Buffer> adjacency = adjacencyRecords(corners_, first);
    for (std::size_t square = 0; square < squares_.size(); ++square) {
      writeSlot(square);
      const TerrainFace* previous = nullptr;
      for (const TerrainFace* face : squares_[square]) {
        const bool startsRun = previous == nullptr || rowsOf(previous) != rowsOf(face);
        (*this)[land::kDrawList].u16(faceCount_);
        (*this)[land::kDrawList].u16(kDrawListFlags | (startsRun ? kStartsRun : 0));
        writeFace(*face, adjacency[faceCount_++ - first]);
        previous = face;
      }
    }
  }

  void writeSlot(std::size_t square) {
    const Vec2 from = Vec2(box_.min) + Vec2(square / grid_.y, square % grid_.y) * squareSize();
    const Box box{{from, box_.min.z}, {from + squareSize(), box_.max.z}};
    ByteWriter& writer = (*this)[msh::kSlots];
    writer.u16(faceCount_);
    writer.u16(squares_[square].size());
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
  std::vector<std::vector<const TerrainFace*>> squares_;
  std::vector<Vec3> corners_;
  std::map<std::array<std::uint32_t, sizeof(TerrainVertex) / 4>, std::size_t> vertices_;
  std::size_t faceCount_ = 0;
  std::map<std::uint32_t, ByteWriter> writers_;
};

}  // namespace

Result<Buffer> writeTerrain(std::span<const TerrainFace> faces, Size grid) {
  if (faces.empty() || grid.x < 1 || grid.y < 1) return fail(Fault::BadRequest, "it has no ground");
  return TerrainWriter(faces, grid).write();
}

}  // namespace hangar::parkan
