#include "assets/importers/obj/polygon.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <tuple>

#include <mapbox/earcut.hpp>

namespace hangar::assets::obj {
namespace {

Vec3 normalOf(std::span<const Vec3> corners, std::uint32_t a, std::uint32_t b, std::uint32_t c) {
  return glm::cross(corners[b] - corners[a], corners[c] - corners[a]);
}

}  // namespace

std::vector<std::uint32_t> triangulate(std::span<const Vec3> corners) {
  std::vector<std::uint32_t> fan;
  Vec3 normal(0);
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    fan.insert(fan.end(), {0, i - 1, i});
    normal += normalOf(corners, 0, i - 1, i);
  }
  // A fan triangulation is correct unless one of its triangles is flipped.
  bool folds = false;
  for (std::uint32_t i = 2; i < corners.size(); ++i) {
    folds |= glm::dot(normalOf(corners, 0, i - 1, i), normal) < 0;
  }
  if (!folds || !std::isfinite(glm::length(normal))) return fan;

  const Vec3 size = glm::abs(normal);
  const int axis = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
  std::array<std::vector<std::array<double, 2>>, 1> outline;
  for (const Vec3& corner : corners) {
    outline[0].push_back({corner[(axis + 1) % 3], corner[(axis + 2) % 3]});
  }
  std::vector<std::uint32_t> triangles = mapbox::earcut<std::uint32_t>(outline);
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    if (glm::dot(normalOf(corners, triangles[i], triangles[i + 1], triangles[i + 2]), normal) < 0) {
      std::swap(triangles[i + 1], triangles[i + 2]);
    }
  }
  return triangles;
}

}  // namespace hangar::assets::obj
