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

/// sin(share × angle) / sin(angle) for a cosine from 0 to 1, by its series in the cosine (Eberly,
/// 2011). Between an animation's keys that takes a few terms, and no trigonometry.
[[gnu::always_inline]] inline Lanes sineRatios(Lanes shares, float cosine) {
  Lanes term = shares;
  Lanes sum = shares;
  // Each term is less than the one before by this factor, at the least.
  const float shrinking = (1 - cosine) / 2;
  float rest = shrinking;
  float n = 0;
  while (rest > 1e-6F) {
    ++n;
    term *= (shares * shares - n * n) * ((cosine - 1) / (n * (2 * n + 1)));
    sum += term;
    rest *= shrinking;
  }
  return sum;
}

}  // namespace hangar
