#include "model/effect_output.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>

namespace hangar::model {
namespace {

using DomeMesh = std::vector<DomeVertex>;

DomeMesh buildDome(int detail, bool faceted) {
  constexpr float kPi = std::numbers::pi_v<float>;
  const int segments = 8 * (detail + 1);
  const int rings = 3 * (detail + 1);

  DomeMesh mesh;
  const auto add = [&](int ring, int segment, Vec2 facetUv) {
    const float down = kPi / 2 * static_cast<float>(ring) / static_cast<float>(rings);
    const float round =
        2 * kPi * static_cast<float>(segment % segments) / static_cast<float>(segments);
    const Vec3 position(std::sin(down) * Vec2(std::sin(round), std::cos(round)), std::cos(down));
    mesh.push_back({position, faceted ? facetUv : (Vec2(position) + 1.0F) / 2.0F});
  };
  for (int ring = 0; ring < rings; ++ring) {
    for (int segment = 0; segment < segments; ++segment) {
      add(ring, segment, {ring == 0 ? 0.5F : 0.0F, kCellEdge});
      add(ring + 1, segment, {0, 0});
      add(ring + 1, segment + 1, {kCellEdge, 0});
      if (ring == 0) continue;
      add(ring, segment, {0, kCellEdge});
      add(ring + 1, segment + 1, {kCellEdge, 0});
      add(ring, segment + 1, {kCellEdge, kCellEdge});
    }
  }
  return mesh;
}

}  // namespace

std::span<const DomeVertex> domeMesh(int detail, bool faceted) {
  assert(detail >= 0 && detail < kDomeDetails);
  static const auto meshes = [] {
    std::array<std::array<DomeMesh, 2>, kDomeDetails> all;
    for (int i = 0; i < kDomeDetails; ++i) all[i] = {buildDome(i, false), buildDome(i, true)};
    return all;
  }();
  return meshes[detail][faceted ? 1 : 0];
}

Vec3 EffectLight::gainAt(float distance) const {
  if (distance >= range) return Vec3(0);
  const float x = 1 - distance / range;
  return colour * glm::dot(falloff, Vec3(1, x, x * x));
}

Vec4 EffectLight::poolColour() const {
  return {unitOr(colour, Vec3(0)), std::min(glm::length(colour), 2.0F) / 4};
}

float EffectLight::poolHalfSide(float height) const {
  return std::sqrt(std::max(0.0F, range * range - height * height));
}

float EffectSound::gainAt(float distance) const {
  const float held = std::max(nearDistance, std::min(distance, farDistance));
  return held > 0 ? std::max(nearDistance, 0.0F) / held : 1;
}

}  // namespace hangar::model
