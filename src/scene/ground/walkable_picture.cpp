#include "scene/ground/walkable_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hangar {
namespace {

constexpr int kSide = 1024;
using Texel = std::array<std::uint8_t, 4>;

/// The first texel whose centre is at or past `place`.
int texelFrom(float place) {
  return static_cast<int>(std::ceil(std::clamp(place, 0.0F, float{kSide}) - 0.5F));
}

/// Fills the outline by the even-odd rule, since many areals are concave.
void fill(Image& image, const std::vector<Vec2>& outline, Texel colour) {
  const auto [south, north] = std::ranges::minmax(outline, {}, [](Vec2 point) { return point.y; });
  std::vector<float> crossings;
  for (int row = texelFrom(south.y); row < texelFrom(north.y); ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    crossings.clear();
    for (std::size_t index = 0; index < outline.size(); ++index) {
      const Vec2 a = outline[index];
      const Vec2 b = outline[(index + 1) % outline.size()];
      if ((a.y > y) != (b.y > y)) crossings.push_back(glm::mix(a.x, b.x, (y - a.y) / (b.y - a.y)));
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); index += 2) {
      for (int x = texelFrom(crossings[index - 1]); x < texelFrom(crossings[index]); ++x) {
        std::ranges::copy(colour, image.rgba.begin() + (std::ptrdiff_t{row} * kSide + x) * 4);
      }
    }
  }
}

}  // namespace

Image walkablePicture(std::span<const parkan::Areal> areals, const Box& box) {
  constexpr Texel kWalkable{60, 230, 120, 90};
  constexpr Texel kLake{40, 110, 255, 130};
  constexpr Texel kBlocked{235, 50, 50, 130};
  Image image = Image::blank(Size(kSide));
  const Vec2 scale = Vec2(kSide) / glm::max(Vec2(box.size()), 1.0F);
  for (const parkan::Areal& areal : areals) {
    std::vector<Vec2> outline;
    outline.reserve(areal.outline.size());
    for (const Vec3 corner : areal.outline) outline.push_back(Vec2(corner - box.min) * scale);
    const Texel closed = areal.isLake() ? kLake : kBlocked;
    if (!outline.empty()) fill(image, outline, areal.walkable ? kWalkable : closed);
  }
  return image;
}

}  // namespace hangar
