#pragma once

#include <array>
#include <bit>

#include "core/math.hpp"

namespace hangar {

/// `outer * inner` for matrices whose last row is 0, 0, 0, 1, a column at a time. glm has no
/// vector code for WebAssembly, and this runs twice for each rigid part in sight.
[[gnu::always_inline]] inline Mat4 affineProduct(const Mat4& outer, const Mat4& inner) {
  using Column = float __attribute__((vector_size(16)));
  using Columns = std::array<Column, 4>;
  const auto [x, y, z, origin] = std::bit_cast<Columns>(outer);
  auto columns = std::bit_cast<Columns>(inner);
  for (Column& column : columns) column = x * column[0] + y * column[1] + z * column[2];
  columns[3] += origin;
  return std::bit_cast<Mat4>(columns);
}

}  // namespace hangar
