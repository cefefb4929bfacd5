#include "shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/geometry.hpp"
#include "core/noise.hpp"

namespace hangar::demo {
namespace {

Face capOf(std::span<const Vec2> outline, float height, const Tile& tile, bool under = false) {
  std::vector<Vec3> points;
  for (const Vec2 point : outline) points.emplace_back(point, height);
  if (under) std::ranges::reverse(points);
  return flatFace(points, tile);
}

}  // namespace

Solid prism(std::span<const Vec2> outline, float from, float to, const Tile& wall,
            const Tile& top) {
  Solid solid{{capOf(outline, to, top)}};
  for (std::size_t index = 0; index < outline.size(); ++index) {
    const Vec2 here = outline[index];
    const Vec2 next = outline[(index + 1) % outline.size()];
    solid.faces.push_back(flatFace(
        std::array{Vec3(here, from), Vec3(next, from), Vec3(next, to), Vec3(here, to)}, wall));
  }
  return solid;
}

Solid extruded(std::span<const Vec2> outline, float from, float to, const Tile& tile) {
  Solid solid = prism(outline, -to, -from, tile, tile);
  solid.faces.push_back(capOf(outline, -to, tile, true));
  return solid.turned(90, kRight);
}

std::vector<Vec2> polygon(int sides, float radius) {
  std::vector<Vec2> outline;
  for (int side = 0; side < sides; ++side) {
    const float angle =
        glm::two_pi<float>() * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
    outline.emplace_back(-radius * std::sin(angle), radius * std::cos(angle));
  }
  return outline;
}

std::vector<Vec2> chamfered(Vec2 low, Vec2 high, float cut) {
  return {{low.x + cut, low.y},   {high.x - cut, low.y},  {high.x, low.y + cut},
          {high.x, high.y - cut}, {high.x - cut, high.y}, {low.x + cut, high.y},
          {low.x, high.y - cut},  {low.x, low.y + cut}};
}

Solid tiled(Solid solid, const Tile& tile, float repeat) {
  for (Face& face : solid.faces) {
    face.tile = tile;
    const Vec3 normal = face.corners[0].normal;
    const Vec3 across =
        std::abs(normal.z) > 0.999F ? kRight : glm::normalize(glm::cross(kUp, normal));
    const Vec3 down = glm::cross(across, normal);
    for (model::Vertex& corner : face.corners) {
      // Coordinates are unsigned.
      corner.uv =
          Vec2(glm::dot(corner.position, across), glm::dot(corner.position, down)) / repeat + 24.0F;
    }
  }
  return solid;
}

Solid disc(Vec3 centre, Vec3 normal, float radius, const Tile& tile) {
  const Quat turn = facing(normal);
  Face face{tile};
  for (const Vec2 point : polygon(14, 1)) {
    face.corners.push_back({centre + turn * Vec3(-point.x, 0, point.y) * radius, turn * kForward,
                            tile.uvAt(Vec2(point.x, -point.y) * 0.48F + 0.5F)});
  }
  return {{face}};
}

Solid shadow(Vec2 radii) {
  Face face{{.material = "SHADOW", .batchFlags = model::Batch::kDrawnLate}};
  for (const Vec2 point : polygon(10, 1)) {
    face.corners.push_back({{point * radii, 0.05F}, kUp, point * 0.49F + 0.5F});
  }
  return {{face}};
}

Solid lump(const Lump& shape) {
  const int sides = shape.rings + 3;
  const auto corner = [&](int ring, int side) {
    const Vec2 share(static_cast<float>(side) / static_cast<float>(sides),
                     static_cast<float>(ring) / static_cast<float>(shape.rings));
    const bool pole = ring == 0 || ring == shape.rings;
    const float turn = glm::two_pi<float>() * (share.x + 0.3F * share.y + chance(shape.seed));
    const float tilt = glm::pi<float>() * share.y;
    const Vec3 out(std::sin(tilt) * std::cos(turn), std::sin(tilt) * std::sin(turn),
                   std::cos(tilt));
    const float reach = 0.84F + 0.32F * chance(shape.seed, pole ? 0 : 64 * ring + side % sides);
    return model::Vertex{shape.centre + out * shape.radii * reach, out,
                         shape.tile.uvAt({2 * share.x, 0.04F + 0.92F * share.y})};
  };
  Solid solid;
  const auto add = [&](std::vector<model::Vertex> corners) {
    if (shape.faceted) {
      const Vec3 normal = glm::normalize(glm::cross(corners[1].position - corners[0].position,
                                                    corners[2].position - corners[0].position));
      for (model::Vertex& each : corners) each.normal = normal;
    }
    solid.faces.push_back({shape.tile, std::move(corners)});
  };
  for (int ring = 0; ring < shape.rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      const model::Vertex upper = corner(ring, side + 1);
      const model::Vertex lower = corner(ring + 1, side);
      if (ring > 0) add({corner(ring, side), lower, upper});
      if (ring + 1 < shape.rings) add({upper, lower, corner(ring + 1, side + 1)});
    }
  }
  return solid;
}

}  // namespace hangar::demo
