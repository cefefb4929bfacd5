#include "model/texture.hpp"

#include <utility>

namespace hangar::model {

Vec4 Texture::cellTransform(int cell) const {
  if (cell < 0 || std::cmp_greater_equal(cell, cells.size())) return {1, 1, 0, 0};
  const PixelRect& rect = cells[static_cast<std::size_t>(cell)];
  return Vec4(rect.size, rect.origin) / Vec4(size(), size());
}

}  // namespace hangar::model
