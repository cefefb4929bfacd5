#include "core/image.hpp"

#include <algorithm>

namespace hangar {
namespace {

std::size_t offsetOf(const Image& image, Size pixel) {
  return 4 * (static_cast<std::size_t>(pixel.y) * image.size.x + pixel.x);
}

}  // namespace

bool Image::isOpaque() const {
  for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
    if (rgba[alpha] != 255) return false;
  }
  return true;
}

void Image::makeOpaque() {
  for (std::size_t alpha = 3; alpha < rgba.size(); alpha += 4) rgba[alpha] = 255;
}

Image Image::halved() const {
  Image half = blank({std::max(size.x / 2, 1), std::max(size.y / 2, 1)});
  const std::size_t right = size.x > 1 ? 4 : 0;
  const std::size_t below = size.y > 1 ? offsetOf(*this, {0, 1}) : 0;
  std::uint8_t* out = half.rgba.data();
  for (int y = 0; y < half.size.y; ++y) {
    for (int x = 0; x < half.size.x; ++x) {
      const std::uint8_t* in = &rgba[offsetOf(*this, {2 * x, 2 * y})];
      for (const std::uint8_t* end = in + 4; in != end; ++in) {
        *out++ =
            static_cast<std::uint8_t>((in[0] + in[right] + in[below] + in[below + right] + 2) / 4);
      }
    }
  }
  return half;
}

Image Image::resized(Size wanted) const {
  Image other = blank(wanted);
  std::uint8_t* out = other.rgba.data();
  for (int y = 0; y < wanted.y; ++y) {
    for (int x = 0; x < wanted.x; ++x) {
      const Size from(x * size.x / wanted.x, y * size.y / wanted.y);
      out = std::copy_n(&rgba[offsetOf(*this, from)], 4, out);
    }
  }
  return other;
}

void Image::paste(const Image& part, Size origin) {
  const auto offset = [](Size whole, Size pixel) {
    return (std::ptrdiff_t{pixel.y} * whole.x + pixel.x) * 4;
  };
  for (int row = 0; row < part.size.y; ++row) {
    std::copy_n(part.rgba.begin() + offset(part.size, {0, row}), part.size.x * 4,
                rgba.begin() + offset(size, origin + Size(0, row)));
  }
}

}  // namespace hangar
