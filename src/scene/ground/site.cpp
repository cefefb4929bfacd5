#include "scene/ground/site.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <map>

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

/// Ear clipping, shortest diagonal first to avoid thin triangles. Stops early on a ring that
/// crosses itself.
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

/// Whether `point` is clearly inside the circle through a counter-clockwise triangle.
bool isInCircle(const Corners& corners, Vec3 point) {
  glm::dmat3 lifted;
  for (int corner = 0; corner < 3; ++corner) {
    const glm::dvec2 away = glm::dvec2(corners[corner]) - glm::dvec2(point);
    lifted[corner] = {away, glm::dot(away, away)};
  }
  return glm::determinant(lifted) > 1e-3;
}

/// Lawson's edge flips, which give the constrained Delaunay triangulation. An outline edge has only
/// one triangle, so it is never flipped.
void makeDelaunay(std::vector<Corners>& triangles) {
  using Edge = std::array<float, 4>;
  const auto edgeOf = [](Vec3 from, Vec3 to) { return Edge{from.x, from.y, to.x, to.y}; };
  std::map<Edge, std::pair<Corners*, Vec3>> owners;  // The triangle and its opposite corner.
  std::vector<std::pair<Vec3, Vec3>> waiting;
  const auto enrol = [&](Corners& corners) {
    for (std::size_t i = 0; i < 3; ++i) {
      owners[edgeOf(corners[i], corners[(i + 1) % 3])] = {&corners, corners[(i + 2) % 3]};
      waiting.emplace_back(corners[i], corners[(i + 1) % 3]);
    }
  };
  std::ranges::for_each(triangles, enrol);
  // Rings that cross themselves could flip for ever.
  for (std::size_t flips = 0; !waiting.empty() && flips < 20 * triangles.size();) {
    const auto [a, b] = waiting.back();
    waiting.pop_back();
    if (!owners.contains(edgeOf(a, b)) || !owners.contains(edgeOf(b, a))) continue;
    const auto [left, c] = owners[edgeOf(a, b)];
    const auto [right, d] = owners[edgeOf(b, a)];
    if (!isInCircle({a, b, c}, d) || turnOf(a, d, c) <= 0 || turnOf(d, b, c) <= 0) continue;
    owners.erase(edgeOf(a, b));
    owners.erase(edgeOf(b, a));
    enrol(*left = {a, d, c});
    enrol(*right = {d, b, c});
    ++flips;
  }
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

/// Splits `polygon` by the line: it keeps the left part, and the right part is returned.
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
    left.push_back(model::mix(a, b, sideA / (sideA - sideB)));
    right.push_back(left.back());
  }
  polygon = std::move(left);
  return right;
}

/// Appends to `kept` the parts of `face` that lie outside the convex `hole`.
void subtract(const TerrainFace& face, const Ring& hole, std::vector<TerrainFace>& kept) {
  const std::size_t before = kept.size();
  Polygon inside(face.corners.begin(), face.corners.end());
  for (std::size_t index = 0; index < hole.size(); ++index) {
    const Vec2 from = hole[index];
    const Vec2 to = hole[(index + 1) % hole.size()];
    if (from == to) continue;
    const Polygon outside = splitOff(inside, from, to);
    if (inside.size() < 3) {  // The face misses the hole, so keep it in one piece.
      kept.resize(before);
      kept.push_back(face);
      return;
    }
    for (std::size_t corner = 2; corner < outside.size(); ++corner) {
      kept.emplace_back(face).corners = {outside[0], outside[corner - 1], outside[corner]};
    }
  }
}

/// Joins two rings into one: round `outer`, across to `inner` where they are nearest, round `inner`
/// and back.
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
  // The work grows faster than quadratically with the corners. The game's largest rings have a
  // tenth of this limit.
  constexpr std::size_t kMostCorners = 600;
  Ring outer = parkan::groundAlong(terrain, counterClockwise(site.outer));
  if (outer.empty() || site.inner.empty() || outer.size() + site.inner.size() > kMostCorners)
    return {};

  std::vector<Corners> triangles =
      triangulate(joined(std::move(outer), counterClockwise(site.inner)));
  makeDelaunay(triangles);
  std::vector<TerrainFace> band;
  for (const Corners& corners : triangles) {
    TerrainFace& face = band.emplace_back(TerrainFace{.flags = 0, .base = 0});
    std::ranges::transform(corners, face.corners.begin(), [](Vec3 corner) {
      return TerrainVertex{.position = corner, .normal = Vec3(0), .uv = Vec2(corner) * kUvPerUnit};
    });
  }
  return band;
}

}  // namespace hangar
