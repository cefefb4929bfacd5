#include "editor/scene_view/overlay/sketch.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/gtc/packing.hpp>

namespace hangar {
namespace {

float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

Vec2 leftOf(Vec2 from, Vec2 to) { return unitOr({to.y - from.y, from.x - to.x, 0}, Vec3(0)); }

/// The offset from `corner` to where its two edges meet when each is shifted one pixel to its left.
Vec2 mitre(Vec2 before, Vec2 corner, Vec2 after) {
  const Vec2 in = leftOf(before, corner);
  const Vec2 out = leftOf(corner, after);
  return (in + out) / std::max(1 + glm::dot(in, out), 0.25F);
}

Vec4 clear(Vec4 colour) { return {Vec3(colour), 0}; }

}  // namespace

void Sketch::line(Vec2 from, Vec2 to, float width, Vec4 colour) {
  stroke(std::array{from, to}, width, colour);
}

void Sketch::stroke(std::span<const Vec2> path, float width, Vec4 colour) {
  stroke(path, false, width, colour);
}

void Sketch::loop(std::span<const Vec2> corners, float width, Vec4 colour) {
  stroke(corners, true, width, colour);
}

void Sketch::stroke(std::span<const Vec2> path, bool closed, float width, Vec4 colour) {
  const float core = std::max(width * pixelRatio_ - 1, 0.0F) / 2;
  ribbon(path, closed,
         std::array{Rail{-core - 1, clear(colour)}, Rail{-core, colour}, Rail{core, colour},
                    Rail{core + 1, clear(colour)}});
}

void Sketch::fill(std::span<const Vec2> corners, Vec4 colour) {
  float area = 0;
  for (std::size_t i = 2; i < corners.size(); ++i) {
    area += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
  }
  if (std::abs(area) < 1) return;
  const float outward = std::copysign(0.5F, area);
  const std::vector<Vec2> inner =
      ribbon(corners, true, std::array{Rail{-outward, colour}, Rail{outward, clear(colour)}});
  fan(inner.front(), std::span(inner).subspan(1), colour);
}

// Andrew's monotone chain.
void Sketch::hull(std::vector<Vec2> points, Vec4 colour) {
  std::ranges::stable_sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  std::vector<Vec2> corners;
  for (int half = 0; half < 2; ++half) {
    const std::size_t kept = corners.size();
    for (const Vec2 point : points) {
      while (corners.size() >= kept + 2 &&
             cross(corners.back() - corners.end()[-2], point - corners.back()) <= 0) {
        corners.pop_back();
      }
      corners.push_back(point);
    }
    corners.pop_back();
    std::ranges::reverse(points);
  }
  fill(corners, colour);
}

void Sketch::fan(Vec2 centre, std::span<const Vec2> rim, Vec4 colour) {
  const std::uint32_t packed = glm::packUnorm4x8(colour);
  for (std::size_t i = 1; i < rim.size(); ++i) {
    triangles_.insert(triangles_.end(), {{centre, packed}, {rim[i - 1], packed}, {rim[i], packed}});
  }
}

void Sketch::disc(Vec2 centre, float radius, Vec4 colour) { fill(round(centre, radius), colour); }

void Sketch::circle(Vec2 centre, float radius, float width, Vec4 colour) {
  loop(round(centre, radius), width, colour);
}

std::vector<Vec2> Sketch::ribbon(std::span<const Vec2> path, bool closed,
                                 std::span<const Rail> rails) {
  const std::size_t count = path.size();
  std::vector<Vec2> mitres(count);
  std::vector<Vec2> first(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 before = i > 0 || closed ? path[(i + count - 1) % count] : path[i];
    const Vec2 after = i + 1 < count || closed ? path[(i + 1) % count] : path[i];
    mitres[i] = mitre(before, path[i], after);
    first[i] = path[i] + mitres[i] * rails.front().offset;
  }
  const auto vertex = [&](std::size_t i, const Rail& rail) {
    return Overlay::Vertex{path[i % count] + mitres[i % count] * rail.offset,
                           glm::packUnorm4x8(rail.colour)};
  };
  for (std::size_t i = 1; i < (closed ? count + 1 : count); ++i) {
    for (std::size_t rail = 1; rail < rails.size(); ++rail) {
      const Overlay::Vertex from = vertex(i - 1, rails[rail - 1]);
      const Overlay::Vertex to = vertex(i, rails[rail]);
      triangles_.insert(triangles_.end(), {from, vertex(i - 1, rails[rail]), to,  //
                                           from, to, vertex(i, rails[rail - 1])});
    }
  }
  return first;
}

std::vector<Vec2> Sketch::round(Vec2 centre, float radius) const {
  const float pixels = radius * pixelRatio_;
  const int steps = 6 + static_cast<int>(5 * std::sqrt(pixels));
  std::vector<Vec2> points;
  points.reserve(steps);
  for (int step = 0; step < steps; ++step) {
    const float angle = glm::two_pi<float>() * step / steps;
    points.push_back(centre + Vec2(std::cos(angle), std::sin(angle)) * pixels);
  }
  return points;
}

}  // namespace hangar
