#include "kit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/geometry.hpp"

namespace hangar::demo {
namespace {

using Polygon = std::vector<Vec3>;

constexpr float kHair = 1e-4F;

/// The solid lies behind it.
struct Plane {
  Vec3 normal;
  Vec3 point;

  float heightOf(Vec3 other) const { return glm::dot(other - point, normal); }
};

Polygon clipped(const Polygon& polygon, const Plane& plane) {
  Polygon kept;
  for (std::size_t index = 0; index < polygon.size(); ++index) {
    const Vec3 from = polygon[index];
    const Vec3 to = polygon[(index + 1) % polygon.size()];
    const float start = plane.heightOf(from);
    const float end = plane.heightOf(to);
    if (start <= kHair) kept.push_back(from);
    if (std::min(start, end) < -kHair && std::max(start, end) > kHair) {
      kept.push_back(glm::mix(from, to, start / (start - end)));
    }
  }
  return kept;
}

/// What the other planes leave of one of them.
Polygon faceOn(const Plane& plane, const std::vector<Plane>& planes) {
  const Mat3 axes = glm::mat3_cast(facing(plane.normal));
  const Vec3 u = axes[2] * 16.0F;
  const Vec3 v = axes[0] * 16.0F;
  Polygon polygon{plane.point - u - v, plane.point + u - v, plane.point + u + v,
                  plane.point - u + v};
  for (const Plane& other : planes) polygon = clipped(polygon, other);
  return polygon;
}

std::vector<Plane> planesOf(const Block& shape) {
  std::vector<Plane> planes;
  const auto add = [&](Vec3 normal, Vec3 point) {
    const Plane plane{glm::normalize(normal), point};
    const auto same = [&](const Plane& other) {
      return glm::dot(other.normal, plane.normal) > 1 - kHair;
    };
    if (std::ranges::none_of(planes, same)) planes.push_back(plane);
  };
  const auto addFlanks = [&](Vec3 normal, Vec3 point) {
    add(normal, point);
    add(normal * Vec3(-1, 1, 1), point * Vec3(-1, 1, 1));
  };
  addFlanks(kRight, kRight * shape.halfWidth);
  for (std::size_t index = 0; index < shape.side.size(); ++index) {
    const Vec2 step = shape.side[(index + 1) % shape.side.size()] - shape.side[index];
    add({0, step.y, -step.x}, {0, shape.side[index]});
  }
  for (std::size_t index = 1; index < shape.front.size(); ++index) {
    const Vec2 step = shape.front[index] - shape.front[index - 1];
    addFlanks({step.y, 0, -step.x}, {shape.front[index].x, 0, shape.front[index].y});
  }
  for (std::size_t index = 1; index < shape.top.size(); ++index) {
    const Vec2 step = shape.top[index] - shape.top[index - 1];
    addFlanks({step.y, -step.x, 0}, {shape.top[index], 0});
  }
  return planes;
}

/// One more plane across each sharp edge, which takes `width` off the faces on both sides.
std::vector<Plane> withBevels(const std::vector<Plane>& planes, float width) {
  std::vector<Plane> all = planes;
  for (std::size_t first = 0; first < planes.size(); ++first) {
    const Polygon face = faceOn(planes[first], planes);
    for (std::size_t second = 0; second < first; ++second) {
      const auto shared = [&](Vec3 point) { return planes[second].heightOf(point) > -kHair; };
      const float cosine = glm::dot(planes[first].normal, planes[second].normal);
      if (cosine > 0.8F || std::ranges::count_if(face, shared) < 2) continue;
      const Vec3 normal = glm::normalize(planes[first].normal + planes[second].normal);
      const float depth = width * std::sqrt((1 - cosine) / 2);
      all.push_back({normal, *std::ranges::find_if(face, shared) - normal * depth});
    }
  }
  return all;
}

/// A flat polygon's own axes, and its extent along them.
struct Sheet {
  Mat3 toSheet{1};
  Vec3 normal{0};
  Box extent{};

  explicit Sheet(std::span<const Vec3> points) {
    Vec3 along(0);
    for (std::size_t index = 0; index < points.size(); ++index) {
      const Vec3 edge = points[(index + 1) % points.size()] - points[index];
      normal += glm::cross(points[index] - points[0], edge);
      if (glm::length(edge) > glm::length(along) + kHair) along = edge;
    }
    normal = unitOr(normal, kUp);
    along = glm::normalize(along);
    // Pictures stand upright on walls, and face forwards on roofs.
    if (glm::dot(glm::cross(along, normal), Vec3(0, 0.1F, 1)) > 0) along = -along;
    toSheet = glm::transpose(Mat3(along, glm::cross(along, normal), normal));
    for (const Vec3 point : points) extent.include(toSheet * point);
  }
};

const Tile& tileFor(const Polygon& polygon, const Finish& finish) {
  const Vec3 size = Sheet(polygon).extent.size();
  const float narrow = std::min(size.x, size.y);
  if (narrow < 0.13F || size.x > 3.2F * narrow) return finish.strip;
  return narrow > 0.4F ? finish.large : finish.small;
}

Solid transformed(Solid solid, const Mat4& matrix) {
  for (Face& face : solid.faces) {
    for (model::Vertex& corner : face.corners) {
      corner.position = transformPoint(matrix, corner.position);
      corner.normal = transformVector(matrix, corner.normal);
    }
    if (glm::determinant(matrix) < 0) std::ranges::reverse(face.corners);
  }
  return solid;
}

std::uint8_t rowOf(parkan::Wear& wear, std::string_view material) {
  const auto row = std::ranges::find(wear.materials, material) - wear.materials.begin();
  if (std::cmp_equal(row, wear.materials.size())) wear.materials.emplace_back(material);
  return static_cast<std::uint8_t>(row);
}

}  // namespace

Face flatFace(std::span<const Vec3> points, const Tile& tile) {
  const Sheet sheet(points);
  Face face{tile};
  for (const Vec3 point : points) {
    const Vec2 share = Vec2(sheet.toSheet * point - sheet.extent.min) / Vec2(sheet.extent.size());
    face.corners.push_back({point, sheet.normal, tile.uvAt(share)});
  }
  return face;
}

Solid& Solid::operator+=(const Solid& other) {
  faces.insert(faces.end(), other.faces.begin(), other.faces.end());
  return *this;
}

Solid Solid::moved(Vec3 offset) const {
  return transformed(*this, glm::translate(Mat4(1), offset));
}

Solid Solid::turned(float degrees, Vec3 axis) const {
  return transformed(*this, glm::rotate(Mat4(1), glm::radians(degrees), axis));
}

Solid Solid::mirrored() const { return transformed(*this, glm::scale(Mat4(1), {-1, 1, 1})); }

Solid Solid::paired() const { return mirrored() += *this; }

Solid Solid::faced(Vec3 direction, const Tile& tile) const {
  Solid solid = *this;
  Face& face = *std::ranges::max_element(solid.faces, {}, [&](const Face& candidate) {
    return glm::dot(candidate.corners[0].normal, direction);
  });
  Polygon points;
  for (const model::Vertex& corner : face.corners) points.push_back(corner.position);
  face = flatFace(points, tile);
  return solid;
}

Solid Kit::block(const Block& shape, const Finish& finish) const {
  const std::vector<Plane> flats = planesOf(shape);
  const std::vector<Plane> planes =
      fine && shape.bevel > 0 ? withBevels(flats, shape.bevel) : flats;
  Solid solid;
  for (std::size_t index = 0; index < planes.size(); ++index) {
    const Polygon polygon = faceOn(planes[index], planes);
    if (polygon.size() < 3) continue;
    solid.faces.push_back(
        flatFace(polygon, index < flats.size() ? tileFor(polygon, finish) : finish.bevel));
  }
  return solid;
}

Solid Kit::box(Vec3 centre, Vec3 size, const Finish& finish, float bevel) const {
  const Vec3 half = size / 2.0F;
  const Block shape{
      .side = {{-half.y, -half.z}, {half.y, -half.z}, {half.y, half.z}, {-half.y, half.z}},
      .halfWidth = half.x,
      .bevel = bevel};
  return block(shape, finish).moved(centre);
}

Solid Kit::lathe(const Lathe& shape) const {
  const int sides = fine ? shape.sides : std::max(shape.sides / 2, 4);
  const auto shareOf = [&](int side) {
    return static_cast<float>(side) / static_cast<float>(sides);
  };
  // It is built along +Y and then put in place.
  const auto spoke = [&](int side) {
    const float angle = 2 * std::numbers::pi_v<float> * shareOf(side % sides);
    return Vec3(std::sin(angle), 0, std::cos(angle));
  };
  const Vec2 first = shape.profile.front();
  const Vec2 last = shape.profile.back();

  Solid solid;
  for (std::size_t ring = 1; ring < shape.profile.size(); ++ring) {
    const Vec2 from = shape.profile[ring - 1];
    const Vec2 to = shape.profile[ring];
    const Vec2 slope = glm::normalize(to - from);
    const auto corner = [&](int side, Vec2 at) {
      return model::Vertex{kForward * at.x + spoke(side) * at.y,
                           spoke(side) * slope.x - kForward * slope.y,
                           shape.wall.uvAt({(at.x - first.x) / (last.x - first.x), shareOf(side)})};
    };
    for (int side = 0; side < sides; ++side) {
      solid.faces.push_back(
          {shape.wall,
           {corner(side, from), corner(side + 1, from), corner(side + 1, to), corner(side, to)}});
    }
  }
  for (const auto& [end, way] : {std::pair(first, -1.0F), std::pair(last, 1.0F)}) {
    if (shape.caps.material.empty()) break;
    Face cap{shape.caps};
    for (int side = 0; side < sides; ++side) {
      const Vec3 out = spoke(side) * Vec3(way, 1, 1);
      cap.corners.push_back({kForward * end.x + out * end.y, kForward * way,
                             shape.caps.uvAt(Vec2(out.x, -out.z) / 2.0F + 0.5F)});
    }
    solid.faces.push_back(cap);
  }
  return transformed(solid, Transform{shape.origin, facing(shape.axis)}.matrix());
}

Solid Kit::rod(Vec3 from, Vec3 to, float radius, const Tile& wall, const Tile& caps,
               int sides) const {
  return lathe(
      {from, to - from, {{0, radius}, {glm::distance(from, to), radius}}, wall, caps, sides});
}

std::uint16_t Prop::add(parkan::NodeSource node, std::span<const Solid> views) {
  for (int view = 0; const Solid& solid : views) {
    for (const Face& face : solid.faces) {
      const std::uint8_t material = rowOf(wear, face.tile.material);
      auto surface = std::ranges::find_if(node.surfaces, [&](const parkan::Surface& candidate) {
        return candidate.view == view && candidate.material == material;
      });
      if (surface == node.surfaces.end()) {
        surface = node.surfaces.insert(
            surface, {.view = view, .material = material, .flags = face.tile.batchFlags});
      }
      for (std::size_t corner = 2; corner < face.corners.size(); ++corner) {
        surface->corners.insert(surface->corners.end(),
                                {face.corners[0], face.corners[corner - 1], face.corners[corner]});
      }
    }
    ++view;
  }
  nodes.push_back(std::move(node));
  return static_cast<std::uint16_t>(nodes.size() - 1);
}

}  // namespace hangar::demo
