#include "lightmap.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <vector>

#include "core/geometry.hpp"

// Occlusion comes from a depth map for each of some twenty directions, which is far cheaper than
// tracing rays. The inner loops use plain floats, since tests run them unoptimised.
namespace hangar::demo {
namespace {

constexpr int kWidth = 256;
constexpr float kTexel = 0.42F;
constexpr int kSkyLights = 14;
constexpr Vec3 kSky{0.42F, 0.5F, 0.66F};
constexpr Vec3 kSun{0.82F, 0.63F, 0.36F};
constexpr Vec3 kBounce{0.2F, 0.19F, 0.21F};

float along(const Vec3& axis, const Vec3& point) {
  return axis.x * point.x + axis.y * point.y + axis.z * point.z;
}

/// A light from far away, and what it sees of a solid.
class FarLight {
 public:
  FarLight(Vec3 towards, Vec3 colour, float cell, const Solid& solid, float radius)
      : colour_(colour),
        towards_(glm::normalize(towards)),
        right_(facing(towards_) * kRight / cell),
        up_(facing(towards_) * kUp / cell),
        cell_(cell),
        middle_(std::ceil(radius / cell) + 4),
        side_(2 * static_cast<int>(middle_)),
        heights_(static_cast<std::size_t>(side_) * side_, -radius) {
    for (const Face& face : solid.faces) {
      for (std::size_t corner = 2; corner < face.corners.size(); ++corner) {
        draw(seen(face.corners[0].position), seen(face.corners[corner - 1].position),
             seen(face.corners[corner].position));
      }
    }
  }

  void shine(const Vec3& point, const Vec3& normal, Vec3& sum) const {
    const float cosine = along(towards_, normal);
    if (cosine <= 0) return;
    // A step off the surface keeps it from shading itself.
    const Vec3 at =
        seen({point.x + normal.x * cell_, point.y + normal.y * cell_, point.z + normal.z * cell_});
    if (heights_[static_cast<int>(at.y) * side_ + static_cast<int>(at.x)] > at.z) return;
    sum.x += colour_.x * cosine;
    sum.y += colour_.y * cosine;
    sum.z += colour_.z * cosine;
  }

 private:
  Vec3 seen(const Vec3& point) const {
    return {along(right_, point) + middle_, along(up_, point) + middle_, along(towards_, point)};
  }

  void draw(const Vec3& a, const Vec3& b, const Vec3& c) {
    // Solids are closed, so the faces that look away add nothing.
    const float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
    if (area > -1e-4F) return;
    const auto [left, right] = std::minmax({a.x, b.x, c.x});
    const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
    float* heights = heights_.data();
    for (int row = static_cast<int>(top); row <= static_cast<int>(bottom); ++row) {
      for (int column = static_cast<int>(left); column <= static_cast<int>(right); ++column) {
        const float x = static_cast<float>(column) + 0.5F - a.x;
        const float y = static_cast<float>(row) + 0.5F - a.y;
        const float s = (x * (c.y - a.y) - (c.x - a.x) * y) / area;
        const float t = ((b.x - a.x) * y - x * (b.y - a.y)) / area;
        if (s < 0 || t < 0 || s + t > 1) continue;
        const float height = a.z + s * (b.z - a.z) + t * (c.z - a.z);
        if (height > heights[row * side_ + column]) heights[row * side_ + column] = height;
      }
    }
  }

  Vec3 colour_, towards_, right_, up_;
  float cell_, middle_;
  int side_;
  std::vector<float> heights_;
};

std::vector<FarLight> daylightOn(const Solid& solid) {
  float radius = 0;
  for (const Face& face : solid.faces) {
    for (const model::Vertex& corner : face.corners) {
      radius = std::max(radius, glm::length(corner.position));
    }
  }
  radius *= 1.5F;  // A patch is a rectangle, and reaches past a face that is not one.
  std::vector<FarLight> lights;
  for (int index = 0; index < kSkyLights; ++index) {
    const float tilt = 1.4F * (static_cast<float>(index) + 0.5F) / kSkyLights;
    const float turn = 2.4F * static_cast<float>(index);
    lights.emplace_back(Vec3(std::cos(turn), std::sin(turn), std::tan(tilt)),
                        kSky * (1.7F / kSkyLights), 0.45F, solid, radius);
  }
  // Three suns side by side soften the edges of shadows.
  for (const Vec3 sun :
       {Vec3(0.24F, 0.68F, 0.7F), Vec3(0.32F, 0.66F, 0.7F), Vec3(0.28F, 0.62F, 0.75F)}) {
    lights.emplace_back(sun, kSun / 3.0F, 0.25F, solid, radius);
  }
  return lights;
}

/// A face's rectangle of the lightmap. The outermost texels' centres lie on its edges, so
/// filtering never reaches a neighbour.
struct Patch {
  Face* face;
  Mat3 axes{1};  ///< Two along the face, and its normal.
  Box extent{};
  Size size{0};
  Size origin{0};

  explicit Patch(Face& lit) : face(&lit) {
    const auto& corners = lit.corners;
    const Vec3 edge = corners[1].position - corners[0].position;
    const Vec3 normal =
        unitOr(glm::cross(edge, corners[2].position - corners[0].position), corners[0].normal);
    const Vec3 across = unitOr(edge, facing(normal) * kRight);
    axes = {across, glm::cross(normal, across), normal};
    for (const model::Vertex& corner : corners) extent.include(corner.position * axes);
    size = Size(Vec2(extent.size()) / kTexel) + 2;
  }

  Vec2 step() const { return glm::max(Vec2(extent.size()), 1e-4F) / Vec2(size - 1); }
};

/// Lays the patches out in rows, tallest first, and gives the height that they take.
int shelve(std::vector<Patch>& patches) {
  std::ranges::stable_sort(patches, std::greater{}, [](const Patch& each) { return each.size.y; });
  Size next(0);
  int bottom = 0;
  for (Patch& patch : patches) {
    if (next.x + patch.size.x > kWidth) next = {0, bottom};
    patch.origin = next;
    next.x += patch.size.x;
    bottom = std::max(bottom, next.y + patch.size.y);
  }
  return bottom;
}

void shine(const Lamp& lamp, const Vec3& point, const Vec3& normal, Vec3& sum) {
  const Vec3 way(lamp.position.x - point.x, lamp.position.y - point.y, lamp.position.z - point.z);
  const float distance = std::sqrt(along(way, way));
  const float ahead = along(way, normal);
  if (distance >= lamp.range || ahead <= 0) return;
  const float nearness = 1 - distance / lamp.range;
  sum += lamp.colour * (nearness * nearness * (0.35F + 0.65F * ahead / distance));
}

}  // namespace

parkan::Texture bakeLightmap(Solid& solid, std::span<const Lamp> lamps) {
  std::vector<Patch> patches;
  for (Face& face : solid.faces) {
    if (isLightmapped(face.tile.material)) patches.emplace_back(face);
  }
  const auto height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(shelve(patches))));
  Image image = Image::blank({kWidth, height});
  const std::vector<FarLight> daylight = daylightOn(solid);

  for (const Patch& patch : patches) {
    const Vec2 step = patch.step();
    for (model::Vertex& corner : patch.face->corners) {
      const Vec2 texel = Vec2(corner.position * patch.axes - patch.extent.min) / step;
      corner.secondUv = (Vec2(patch.origin) + texel + 0.5F) / Vec2(image.size);
    }
    const Vec3 normal = patch.axes[2];
    const Vec3 stride = patch.axes[0] * step.x;
    for (int y = 0; y < patch.size.y; ++y) {
      Vec3 point = patch.axes * (patch.extent.min + Vec3(0, step.y * static_cast<float>(y), 0));
      std::uint8_t* pixel = &image.rgba[4 * ((patch.origin.y + y) * kWidth + patch.origin.x)];
      for (int x = 0; x < patch.size.x; ++x, point += stride) {
        Vec3 sum = kBounce;
        for (const FarLight& light : daylight) light.shine(point, normal, sum);
        for (const Lamp& lamp : lamps) shine(lamp, point, normal, sum);
        for (const float channel : {sum.x, sum.y, sum.z, 1.0F}) {
          *pixel++ = static_cast<std::uint8_t>(std::min(channel, 1.0F) * 255);
        }
      }
    }
  }
  return {{.format = parkan::PixelFormat::Rgb565}, {image}};
}

}  // namespace hangar::demo
