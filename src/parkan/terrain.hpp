#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/bytes.hpp"
#include "core/geometry.hpp"
#include "core/result.hpp"
#include "model/terrain_vertex.hpp"

namespace hangar::parkan {

using model::TerrainVertex;

struct TerrainFace {
  static constexpr std::uint32_t kDetailed = 0x400;
  static constexpr std::uint32_t kBed = 0x2000;  ///< Under a liquid.
  static constexpr std::uint32_t kLiquid = 0x20000;

  /// Counter-clockwise from above. Texture coordinates do not jump where the stored ones wrap.
  std::array<TerrainVertex, 3> corners{};
  std::uint32_t flags = kDetailed;
  std::uint8_t base = 1;  ///< A row of `Land1.wea` and `Land2.wea`, which may not have it.
  std::optional<std::uint8_t> overlay{};

  bool isLiquid() const { return (flags & kLiquid) != 0; }
  bool isDetailed() const { return (flags & kDetailed) != 0 && !isLiquid(); }
};

struct TerrainSquare {
  std::uint32_t firstFace = 0;
  std::uint32_t faceCount = 0;
  Box box{};  ///< Measured from its faces.
};

/// The fine level of a `Land.msh`, without the faces that the game never draws.
struct Terrain {
  std::vector<TerrainFace> faces{};      ///< Square by square.
  std::vector<TerrainSquare> squares{};  ///< Square (x, y) is number `x * grid.y + y`. Never empty.
  Size grid{1};
  Box box{};  ///< Never empty.
  std::size_t coarseFaceCount = 0;

  std::span<const TerrainFace> facesOf(const TerrainSquare& square) const {
    return std::span(faces).subspan(square.firstFace, square.faceCount);
  }
};

Result<Terrain> readTerrain(Bytes file);
/// Cuts the faces' box into `grid` squares, none of whose borders a face may cross. The coarse
/// level is a copy of the fine one. Fails past 65,535 vertices or stored faces.
Result<Buffer> writeTerrain(std::span<const TerrainFace> faces, Size grid);

struct Heights {
  std::optional<float> ground;  ///< None off the map. In a lake, its bed.
  std::optional<float> liquid;
  const TerrainFace* groundFace = nullptr;
};

Heights heightsAt(const Terrain& terrain, Vec2 point);

/// The ground at the corners of `ring` and wherever it crosses an edge. Empty if it leaves the map.
std::vector<Vec3> groundAlong(const Terrain& terrain, std::span<const Vec3> ring);
/// The mean height of those points, which the game gives a building with that outer ring.
std::optional<float> meanGroundAlong(const Terrain& terrain, std::span<const Vec3> ring);

}  // namespace hangar::parkan
