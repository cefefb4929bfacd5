#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/math.hpp"

namespace hangar {

/// R, G, B, A bytes, top row first, not premultiplied.
struct Image {
  Size size{0};
  std::vector<std::uint8_t> rgba{};

  static Image blank(Size size) {
    return {size, std::vector<std::uint8_t>(static_cast<std::size_t>(size.x) *
                                            static_cast<std::size_t>(size.y) * 4)};
  }

  bool isOpaque() const;
  void makeOpaque();
  /// Copies `part` in, with its top left at `origin`. It must fit.
  void paste(const Image& part, Size origin);
  /// The next mip level.
  Image halved() const;
  /// With the nearest pixels.
  Image resized(Size wanted) const;
};

}  // namespace hangar
