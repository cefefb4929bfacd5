#include <algorithm>
#include <array>
#include <cmath>

#include "core/noise.hpp"
#include "land/walkable.hpp"
#include "world.hpp"

// A lake at z = 0 in a ring of mountains. Users' strokes on it apply only to these very faces.
namespace hangar::demo {
namespace {

using parkan::TerrainFace;

constexpr int kSquares = 6;
constexpr float kSquareSide = 70;
constexpr float kSide = kSquares * kSquareSide;
/// How finely each column and row of squares is cut: finest at the base.
constexpr std::array kColumnCells{8, 10, 10, 14, 10, 8};
constexpr std::array kRowCells{8, 10, 14, 10, 10, 8};
constexpr int kCells = 60;
constexpr Vec2 kMiddleOfMap{0, 72};  ///< On the stage, like every place in this file.

/// The rows of both wears. From sand to snow, each blends into the next.
enum Row : std::uint8_t { Sand = 1, Meadow, Rock, Snow, Bed, Water };

/// Level ground, which meets the land around it over `blend` units.
struct Terrace {
  Vec2 centre;
  float radius;
  float height;
  float blend;
};

constexpr std::array kTerraces{
    Terrace{{108, 132}, 17, 21, 13},  // Cliffs on both sides of the lake.
    Terrace{{-80, 142}, 15, 23, 12},  Terrace{{40, 112}, 5, 3.4F, 17},  // The island.
    Terrace{{30, 170}, 28, 4, 18},                                      // The enemy's base.
    Terrace{{-13, 68}, 12, 2.6F, 14},                                   // The generator.
    Terrace{{-48, 44}, 20, 4, 16},                                      // The factory.
    Terrace{{25, 40}, 9, 2.4F, 12},                                     // The tower.
    Terrace{{-19, 25}, 19, 4, 13},                                      // The hangar.
    Terrace{{2, -7}, 19, 4, 24},                                        // The yard.
};

float heightAt(Vec2 stage) {
  const Vec2 share = onMap(stage) / kSide;
  const float inland =
      (glm::length((stage - Vec2(12, 90)) / Vec2(84, 66)) - 1) * 66 + 9 * fractal(share, 9, 2);
  float height = inland < 0 ? std::max(inland * 0.3F, -8.0F) : 9 * (1 - std::exp(-inland / 26));
  height += ramp(6, 40, inland) * 4 * fractal(share, 11, 2);

  // The ring is low to the north, where the sun sets.
  const float pass = ramp(25, 85, glm::distance(stage, Vec2(140, 190)));
  const float ring = ramp(104, 186, glm::distance(stage, kMiddleOfMap) + 14 * fractal(share, 5));
  height += ring * (12 + (14 + 46 * pass) * ridges(share, 5, 3));
  const float cone = std::max(1 - glm::distance(stage, Vec2(14, 258)) / 84, 0.0F);
  height += 30 * cone * std::sqrt(cone);

  for (const Terrace& terrace : kTerraces) {
    const float outside = glm::distance(stage, terrace.centre) - terrace.radius;
    const float blend = terrace.blend + 0.6F * std::max(height - terrace.height, 0.0F);
    height = std::lerp(height, terrace.height, ramp(blend, 0, outside));
  }
  return height;
}

/// A point of the grid.
struct Knot {
  Vec3 position{0};
  Vec2 slope{0};
  float cover = Sand;  ///< A row, or a blend of two.
};

float coverOf(const Knot& knot, Vec2 stage) {
  const float height = knot.position.z;
  const float patches = fractal(Vec2(knot.position) / kSide, 23);
  const float trodden = std::max(ramp(13, 5, glm::distance(stage, Vec2(-7, 14))),
                                 ramp(24, 10, glm::distance(stage, Vec2(30, 168))));
  const float meadow = ramp(0.9F, 3.3F, height + 0.6F * patches) * (1 - 0.9F * trodden);
  const float rock =
      std::max(ramp(0.5F, 0.9F, glm::length(knot.slope)), ramp(30, 44, height + 9 * patches));
  const float snow = ramp(44, 56, height + 12 * patches - 5 * glm::length(knot.slope));
  return float{Sand} + meadow * (1 + rock * (1 + snow));
}

/// Where grid line `line` lies. Only lines inside a square may wander.
float lineAt(const std::array<int, kSquares>& cells, int line, float wander) {
  float start = 0;
  for (const int count : cells) {
    if (line == 0) break;
    if (line < count) {
      return start + kSquareSide * (static_cast<float>(line) + wander) / static_cast<float>(count);
    }
    line -= count;
    start += kSquareSide;
  }
  return start;
}

Vec2 turned(Vec2 vector, float degrees) {
  return glm::angleAxis(glm::radians(degrees), kUp) * Vec3(vector, 0);
}

using Triangle = std::array<Knot*, 3>;

class Grid {
 public:
  Grid() {
    const Vec2 east = turned({1, 0}, -kStageDegrees);
    const Vec2 north = turned({0, 1}, -kStageDegrees);
    const auto stageOf = [&](Vec2 point) {
      return kMiddleOfMap + east * (point.x - kSide / 2) + north * (point.y - kSide / 2);
    };
    forEach(kCells + 1, [&](int x, int y) {
      const Vec2 point(lineAt(kColumnCells, x, 0.4F * chance(x, y) - 0.2F),
                       lineAt(kRowCells, y, 0.4F * chance(y, x + 99) - 0.2F));
      at(x, y).position = {point, heightAt(stageOf(point))};
    });
    forEach(kCells + 1, [&](int x, int y) {
      const Vec3 normal = glm::cross(at(x + 1, y).position - at(x - 1, y).position,
                                     at(x, y + 1).position - at(x, y - 1).position);
      at(x, y).slope = -Vec2(normal) / normal.z;
      at(x, y).cover = coverOf(at(x, y), stageOf(at(x, y).position));
    });
    forEach(kCells, [&](int x, int y) {
      std::array quad{&at(x, y), &at(x + 1, y), &at(x + 1, y + 1), &at(x, y + 1)};
      // Cut along the more level diagonal, which follows ridges and shores.
      const auto rise = [&](int from) {
        return std::abs(quad[from]->position.z - quad[from + 2]->position.z);
      };
      if (rise(1) < rise(0)) std::ranges::rotate(quad, quad.begin() + 1);
      triangles_.push_back({quad[0], quad[1], quad[2]});
      triangles_.push_back({quad[0], quad[2], quad[3]});
    });
    settleCover();
  }

  std::vector<TerrainFace> faces() const {
    const land::Flood lake = land::Flood::of(0, false, Water, Bed);
    std::vector<TerrainFace> all;
    for (const Triangle& triangle : triangles_) lake.addFacesOver(groundOf(triangle), true, all);
    return all;
  }

 private:
  static void forEach(int end, const auto& visit) {
    for (int x = 0; x < end; ++x) {
      for (int y = 0; y < end; ++y) visit(x, y);
    }
  }

  Knot& at(int x, int y) {
    return knots_[std::clamp(x, 0, kCells) * (kCells + 1) + std::clamp(y, 0, kCells)];
  }

  static float rowOf(const Triangle& triangle) {
    return std::floor(std::min({triangle[0]->cover, triangle[1]->cover, triangle[2]->cover}));
  }

  /// A face blends only two rows, so no corner may be further on than the row after its lowest.
  void settleCover() {
    for (Knot& knot : knots_) {
      const float whole = std::round(knot.cover);
      if (std::abs(knot.cover - whole) < 0.15F) knot.cover = whole;
    }
    for (int pass = Sand; pass < Snow - 1; ++pass) {
      for (const Triangle& triangle : triangles_) {
        const float most = rowOf(triangle) + 1;
        for (Knot* knot : triangle) knot->cover = std::min(knot->cover, most);
      }
    }
  }

  static TerrainFace groundOf(const Triangle& triangle) {
    // The noon sun is high, so slopes are shaded as steeper than they are.
    constexpr float kRelief = 1.7F;
    const float row = rowOf(triangle);
    TerrainFace face{.flags = land::Layers{}.flags, .base = static_cast<std::uint8_t>(row)};
    for (std::size_t corner = 0; const Knot* knot : triangle) {
      model::TerrainVertex& vertex = face.corners[corner++] =
          land::planarVertex(knot->position, kSide);
      vertex.normal = glm::normalize(Vec3(-kRelief * knot->slope, 1));
      vertex.overlayShare = knot->cover - row;
      if (knot->cover > row) face.overlay = face.base + 1;
    }
    return face;
  }

  std::vector<Knot> knots_ = std::vector<Knot>((kCells + 1) * (kCells + 1));
  std::vector<Triangle> triangles_;
};

}  // namespace

Vec2 onMap(Vec2 stage) {
  static const Mat3 kTurn = glm::mat3_cast(glm::angleAxis(glm::radians(kStageDegrees), kUp));
  return Vec2(kTurn * Vec3(stage - kMiddleOfMap, 0)) + kSide / 2;
}

Result<parkan::Terrain> addLandscape(Pack& pack) {
  const std::string stem = "DATA/MAPS/Demo/Land";
  const Buffer mesh = HANGAR_TRY(parkan::writeTerrain(Grid().faces(), Size(kSquares)));
  parkan::Terrain terrain = HANGAR_TRY(parkan::readTerrain(mesh));
  pack.add(stem + ".msh", mesh);
  pack.add(stem + ".map", parkan::writeAreals(land::arealsOf(terrain, kCells)));
  // The last three are only for the palette.
  parkan::Wear wear{.materials = {"FOUNDATION", "SAND", "MEADOW", "ROCK", "SNOW", "WATER_BOT",
                                  "WATER", "ROAD", "FOREST", "ASH"}};
  pack.add(stem + "1.wea", parkan::writeWear(wear));
  wear.materials.front() = "DEFAULT";
  pack.add(stem + "2.wea", parkan::writeWear(wear));
  return terrain;
}

}  // namespace hangar::demo
