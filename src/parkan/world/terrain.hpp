#pragma once

#include <array>
#include <cstdint>
#include <memory>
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
  static constexpr std::uint32_t kTwoSided = 0x8;  ///< On every liquid face.
  static constexpr std::uint32_t kDetailed = 0x400;
  static constexpr std::uint32_t kBed = 0x2000;  ///< Under a liquid.
  static constexpr std::uint32_t kLiquid = 0x20000;
  static constexpr std::uint32_t kNotLava = 0x100000;  ///< Some maps never set it.

  /// Counter-clockwise from above. Texture coordinates do not jump where the stored ones wrap.
  std::array<TerrainVertex, 3> corners{};
  std::uint32_t flags = kDetailed;
  std::uint8_t base = 1;  ///< A row of `Land1.wea` and `Land2.wea`, which may not have it.
  std::optional<std::uint8_t> overlay{};

  bool isLiquid() const { return (flags & kLiquid) != 0; }
  bool isBed() const { return (flags & kBed) != 0; }
  bool isDetailed() const { return (flags & kDetailed) != 0 && !isLiquid(); }
  Vec3 centre() const {
    return (corners[0].position + corners[1].position + corners[2].position) / 3.0F;
  }
  /// From level, in radians.
  float slope() const;
};

using TerrainFaces = std::vector<TerrainFace>;

struct TerrainSquare {
  /// Never null. A changed copy of a terrain shares the squares that are the same.
  std::shared_ptr<const TerrainFaces> faces;
  Box box{};  ///< Measured from its faces.

  static TerrainSquare of(TerrainFaces faces);
};

/// The fine level of a `Land.msh`, without the faces that the game never draws.
struct Terrain {
  std::vector<TerrainSquare> squares{};  ///< Square (x, y) is number `x * grid.y + y`. Never empty.
  Size grid{1};
  Box box{};  ///< Never empty.
  std::size_t coarseFaceCount = 0;

  /// A copy of all faces, square by square.
  TerrainFaces faces() const;
};

/// Of both levels together. The game adds faces under buildings, and marks links with bit 15.
constexpr std::size_t kMostTerrainFaces = 30'000;

Result<Terrain> readTerrain(Bytes file);
/// Cuts the faces' box into `grid` squares, none of whose borders a face may cross. The coarse
/// level is a copy of the fine one, except in squares that lie wholly under a liquid.
Result<Buffer> writeTerrain(std::span<const TerrainFace> faces, Size grid);
/// Fails as `writeTerrain` would, if both levels together have too many faces.
Result<> checkFaceCount(const Terrain& terrain);

struct Heights {
  std::optional<float> ground;  ///< None off the map. In a lake, its bed.
  std::optional<float> liquid;
  const TerrainFace* groundFace = nullptr;
};

Heights heightsAt(const Terrain& terrain, Vec2 point);
/// Where `ray` first meets the ground or a liquid.
std::optional<Vec3> pointHit(const Terrain& terrain, const Ray& ray);

/// The ground at the corners of `ring` and wherever it crosses an edge. Empty if it leaves the map.
std::vector<Vec3> groundAlong(const Terrain& terrain, std::span<const Vec3> ring);
/// The mean height of `groundAlong`: the height the game gives a building with that outer ring.
std::optional<float> meanGroundAlong(const Terrain& terrain, std::span<const Vec3> ring);

}  // namespace hangar::parkan
