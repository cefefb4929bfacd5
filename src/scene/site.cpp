#include "scene/site.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace hangar {
namespace {

using model::TerrainVertex;
using parkan::TerrainFace;
using Ring = std::vector<Vec3>;
using Corners = std::array<Vec3, 3>;
using Polygon = std::vector<TerrainVertex>;

/// Twice the area in plan view; negative if the corners run clockwise.
float turnOf(Vec2 a, Vec2 b, Vec2 c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

Ring counterClockwise(Ring ring) {
  float area = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) area += turnOf(ring[0], ring[i - 1], ring[i]);
  if (area < 0) std::ranges::reverse(ring);
  return ring;
}

Corners cornersAt(const Ring& ring, std::size_t index) {
  const std::size_t count = ring.size();
  return {ring[(index + count - 1) % count], ring[index], ring[(index + 1) % count]};
}

bool isEar(const Ring& ring, const Corners& ear) {
  constexpr float kFlat = 0.01F;
  const auto [a, b, c] = ear;
  return turnOf(a, b, c) > kFlat && std::ranges::none_of(ring, [&](Vec3 point) {
           return !std::ranges::contains(ear, point) && turnOf(a, b, point) >= 0 &&
                  turnOf(b, c, point) >= 0 && turnOf(c, a, point) >= -kFlat;
         });
}

/// Clips ears, the one with the shortest cut first, which keeps triangles plump. It stops early on
/// a ring that crosses itself.
std::vector<Corners> triangulate(Ring ring) {
  std::vector<Corners> triangles;
  while (ring.size() >= 3) {
    std::size_t best = ring.size();
    float shortest = std::numeric_limits<float>::infinity();
    for (std::size_t index = 0; index < ring.size(); ++index) {
      const Corners ear = cornersAt(ring, index);
      const float cut = glm::distance(Vec2(ear[0]), Vec2(ear[2]));
      if (cut >= shortest || !isEar(ring, ear)) continue;
      best = index;
      shortest = cut;
    }
    if (best == ring.size()) break;
    triangles.push_back(cornersAt(ring, best));
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(best));
  }
  return triangles;
}

std::vector<Ring> convexPieces(const Ring& ring) {
  bool convex = true;
  for (std::size_t index = 0; index < ring.size(); ++index) {
    const auto [a, b, c] = cornersAt(ring, index);
    convex = convex && turnOf(a, b, c) >= 0;
  }
  if (convex) return {ring};
  std::vector<Ring> pieces;
  for (const Corners& corners : triangulate(ring))
    pieces.emplace_back(corners.begin(), corners.end());
  return pieces;
}

TerrainVertex between(const TerrainVertex& a, const TerrainVertex& b, float share) {
  return {glm::mix(a.position, b.position, share), glm::mix(a.normal, b.normal, share),
          glm::mix(a.uv, b.uv, share), glm::mix(a.detailUv, b.detailUv, share),
          glm::mix(a.overlayShare, b.overlayShare, share)};
}

/// Leaves in `polygon` what is on the left of the line, and returns the rest.
Polygon splitOff(Polygon& polygon, Vec2 from, Vec2 to) {
  Polygon left;
  Polygon right;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const TerrainVertex& a = polygon[index];
    const TerrainVertex& b = polygon[(index + 1) % polygon.size()];
    const float sideA = turnOf(from, to, a.position);
    const float sideB = turnOf(from, to, b.position);
    if (sideA >= 0) left.push_back(a);
    if (sideA <= 0) right.push_back(a);
    if (sideA * sideB >= 0) continue;
    left.push_back(between(a, b, sideA / (sideA - sideB)));
    right.push_back(left.back());
  }
  polygon = std::move(left);
  return right;
}

/// Appends to `kept` what of `face` is outside the convex `hole`.
void subtract(const TerrainFace& face, const Ring& hole, std::vector<TerrainFace>& kept) {
  const std::size_t before = kept.size();
  Polygon inside(face.corners.begin(), face.corners.end());
  for (std::size_t index = 0; index < hole.size(); ++index) {
    const Vec2 from = hole[index];
    const Vec2 to = hole[(index + 1) % hole.size()];
    if (from == to) continue;
    const Polygon outside = splitOff(inside, from, to);
    if (inside.size() < 3) {  // It misses the hole, and so stays in one piece.
      kept.resize(before);
      kept.push_back(face);
      return;
    }
    for (std::size_t corner = 2; corner < outside.size(); ++corner) {
      kept.emplace_back(face).corners = {outside[0], outside[corner - 1], outside[corner]};
    }
  }
}

/// One ring that runs round `outer`, across to `inner` where they are nearest, round that and back.
Ring joined(Ring outer, Ring inner) {
  std::ranges::reverse(inner);
  const auto gap = [](Vec3 a, Vec3 b) { return glm::distance(Vec2(a), Vec2(b)); };
  auto from = outer.begin();
  auto to = inner.begin();
  for (auto a = outer.begin(); a != outer.end(); ++a) {
    for (auto b = inner.begin(); b != inner.end(); ++b) {
      if (gap(*a, *b) < gap(*from, *to)) std::tie(from, to) = std::pair(a, b);
    }
  }
  std::ranges::rotate(outer, from);
  std::ranges::rotate(inner, to);
  outer.push_back(outer.front());
  inner.push_back(inner.front());
  outer.insert(outer.end(), inner.begin(), inner.end());
  return outer;
}

}  // namespace

void cutAway(std::vector<TerrainFace>& faces, const Site& site) {
  for (const Ring& hole : convexPieces(counterClockwise(site.outer))) {
    std::vector<TerrainFace> kept;
    for (const TerrainFace& face : faces) {
      if (face.isLiquid()) {
        kept.push_back(face);
      } else {
        subtract(face, hole, kept);
      }
    }
    faces = std::move(kept);
  }
}

std::vector<TerrainFace> bandOf(const Site& site, const parkan::Terrain& terrain) {
  constexpr float kUvPerUnit = 0.066F;
  // The work grows faster than the square of this, and the game's largest rings need a tenth of it.
  constexpr std::size_t kMostCorners = 600;
  Ring outer = parkan::groundAlong(terrain, counterClockwise(site.outer));
  if (outer.empty() || site.inner.empty() || outer.size() + site.inner.size() > kMostCorners)
    return {};

  std::vector<TerrainFace> band;
  for (const Corners& corners :
       triangulate(joined(std::move(outer), counterClockwise(site.inner)))) {
    TerrainFace& face = band.emplace_back(TerrainFace{.flags = 0, .base = 0});
    std::ranges::transform(corners, face.corners.begin(), [](Vec3 corner) {
      return TerrainVertex{.position = corner, .normal = Vec3(0), .uv = Vec2(corner) * kUvPerUnit};
    });
  }
  return band;
}

}  // namespace hangar
