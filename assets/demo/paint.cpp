#include "paint.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "parkan/surface/repaint.hpp"

namespace hangar::demo {
namespace {

float lattice(int x, int y) {
  auto bits =
      static_cast<std::uint32_t>(x) * 0x9E3779B1U + static_cast<std::uint32_t>(y) * 0x85EBCA77U + 1;
  bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 12)) * 0x297A2D39U;
  return static_cast<float>(bits >> 16) / 65535;
}

std::size_t indexOf(Size size, int x, int y) { return static_cast<std::size_t>(y) * size.x + x; }

}  // namespace

float Brush::box(Vec2 halfSize, float rounding, Vec2 centre) const {
  const float x = std::abs(at.x - centre.x) - halfSize.x + rounding;
  const float y = std::abs(at.y - centre.y) - halfSize.y + rounding;
  return std::hypot(std::max(x, 0.0F), std::max(y, 0.0F)) + std::min(std::max(x, y), 0.0F) -
         rounding;
}

float Brush::disc(float radius, Vec2 centre) const {
  return std::hypot(at.x - centre.x, at.y - centre.y) - radius;
}

float Brush::noise(Vec2 cells) const {
  const float x = (at.x / half.x + 1) / 2 * cells.x;
  const float y = (at.y / half.y + 1) / 2 * cells.y;
  const auto corner = [&](int right, int down) {
    return lattice((static_cast<int>(x) + right) % static_cast<int>(cells.x),
                   (static_cast<int>(y) + down) % static_cast<int>(cells.y));
  };
  const auto eased = [](float value) {
    return glm::smoothstep(0.0F, 1.0F, value - std::floor(value));
  };
  return std::lerp(std::lerp(corner(0, 0), corner(1, 0), eased(x)),
                   std::lerp(corner(0, 1), corner(1, 1), eased(x)), eased(y));
}

void Brush::fill(float shape, Vec3 with, float opacity) {
  if (shape < 0.5F) colour = glm::mix(colour, with, opacity * std::min(0.5F - shape, 1.0F));
}

void Brush::groove(float shape) {
  fill(std::abs(shape - 1.1F) - 0.5F, colour * 1.15F + 0.03F);
  fill(std::abs(shape) - 0.55F, colour * 0.42F);
}

void Brush::rivets(Vec2 offset) {
  const Vec2 centre(std::copysign(offset.x, at.x), std::copysign(offset.y, at.y));
  fill(disc(1.9F, centre), colour * 0.45F);
  fill(disc(0.9F, centre - 0.3F), colour * 1.8F + 0.1F);
}

void Brush::grime(float amount) {
  colour *= 1 - amount * (0.45F * noise({4, 4}) + 0.3F * noise({22, 3}) + 0.25F * noise({19, 17}));
}

void Brush::chips(float shape, Vec3 underneath) {
  const float luck = noise(glm::floor(half / 1.3F)) * noise({7, 6});
  fill(14 * (0.42F + std::min(std::abs(shape) * 0.05F, 0.42F) - luck), underneath, 0.8F);
}

float repeated(float value, float period) { return value - period * std::round(value / period); }

Canvas::Canvas(Size size) : size_(size), pixels_(indexOf(size, 0, size.y), Vec4(0, 0, 0, 1)) {}

void Canvas::paint(Size origin, Size size, const std::function<void(Brush&)>& picture) {
  const Vec2 half = Vec2(size) / 2.0F;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      Brush brush{Vec2(x, y) + 0.5F - half, half};
      picture(brush);
      pixels_[indexOf(size_, origin.x + x, origin.y + y)] = {brush.colour, brush.alpha};
    }
  }
}

parkan::Texture Canvas::texture(int levels, parkan::PixelFormat format) const {
  Image top{size_};
  for (const Vec4 pixel : pixels_) {
    for (const float channel : {pixel.x, pixel.y, pixel.z, pixel.w}) {
      top.rgba.push_back(
          static_cast<std::uint8_t>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255)));
    }
  }
  parkan::Texture texture{{.format = format}, parkan::mipLevels(std::move(top), levels)};
  if (format == parkan::PixelFormat::Paletted) parkan::reduceColours(texture.levels, 256);
  return texture;
}

parkan::Texture tiling(int side, const std::function<void(Brush&)>& picture) {
  Canvas canvas{Size(side)};
  canvas.paint(Size(0), Size(side), picture);
  return canvas.texture(std::bit_width(static_cast<unsigned>(side)));
}

parkan::Texture tiling(int side, const std::function<Vec3(Vec2)>& colourAt) {
  return tiling(side, [&](Brush& brush) { brush.colour = colourAt(brush.share()); });
}

}  // namespace hangar::demo
