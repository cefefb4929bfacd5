#pragma once

#include <array>
#include <bit>

#include "core/math.hpp"

// glm has no vector code for WebAssembly. These run for each rigid part in sight.
namespace hangar {

using Lanes = float __attribute__((vector_size(16)));
using Columns = std::array<Lanes, 4>;

/// `outer * inner` for matrices whose last row is 0, 0, 0, 1.
[[gnu::always_inline]] inline Mat4 affineProduct(const Mat4& outer, const Mat4& inner) {
  const auto [x, y, z, origin] = std::bit_cast<Columns>(outer);
  auto columns = std::bit_cast<Columns>(inner);
  for (Lanes& column : columns) column = x * column[0] + y * column[1] + z * column[2];
  columns[3] += origin;
  return std::bit_cast<Mat4>(columns);
}

}  // namespace hangar
