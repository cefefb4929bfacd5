#include "core/noise.hpp"

#include <cmath>
#include <cstdint>

namespace hangar {
namespace {

std::uint32_t hashed(int first, int second) {
  auto bits = static_cast<std::uint32_t>(first) * 0x8DA6B343U +
              static_cast<std::uint32_t>(second) * 0xD8163841U + 0x9E3779B9U;
  bits = (bits ^ (bits >> 16)) * 0x7FEB352DU;
  bits = (bits ^ (bits >> 15)) * 0x846CA68BU;
  return bits ^ (bits >> 16);
}

std::uint32_t hashedCell(int x, int y, int cells, int seed = 0) {
  const std::uint32_t bits =
      hashed((x % cells + cells) % cells + 977 * cells, (y % cells + cells) % cells);
  return seed == 0 ? bits : hashed(static_cast<int>(bits), seed);
}

float byteOf(std::uint32_t bits, int place) {
  return static_cast<float>((bits >> (8 * place)) & 255) / 255;
}

float slopeOf(std::uint32_t bits, float x, float y) {
  return static_cast<float>(bits & 255) / 127.5F * x - x +
         static_cast<float>(bits >> 24) / 127.5F * y - y;
}

float octave(float u, float v, int cells, int seed) {
  const float left = std::floor(u * static_cast<float>(cells));
  const float top = std::floor(v * static_cast<float>(cells));
  const float x = u * static_cast<float>(cells) - left;
  const float y = v * static_cast<float>(cells) - top;
  const int column = static_cast<int>(left);
  const int row = static_cast<int>(top);
  const float across = x * x * (3 - 2 * x);
  const float upper = slopeOf(hashedCell(column, row, cells, seed), x, y) * (1 - across) +
                      slopeOf(hashedCell(column + 1, row, cells, seed), x - 1, y) * across;
  const float lower = slopeOf(hashedCell(column, row + 1, cells, seed), x, y - 1) * (1 - across) +
                      slopeOf(hashedCell(column + 1, row + 1, cells, seed), x - 1, y - 1) * across;
  return 2 * (upper + (lower - upper) * y * y * (3 - 2 * y));
}

}  // namespace

float chance(int first, int second) {
  return static_cast<float>(hashed(first, second) >> 16) / 65535;
}

float fractal(Vec2 point, int cells, int octaves, int seed) {
  float sum = 0;
  for (float strength = 1; octaves > 0; --octaves) {
    sum += strength * octave(point.x, point.y, cells, seed);
    strength /= 2;
    cells = 2 * cells + 1;
  }
  return sum;
}

float ridges(Vec2 point, int cells, int octaves, int seed) {
  float sum = 0;
  for (float strength = 0.55F; octaves > 0; --octaves) {
    const float crest = 1 - std::abs(octave(point.x, point.y, cells, seed));
    sum += strength * crest * crest;
    strength /= 2;
    cells = 2 * cells + 1;
  }
  return sum;
}

Spot nearestSpot(Vec2 point, int cells) {
  const float x = point.x * static_cast<float>(cells);
  const float y = point.y * static_cast<float>(cells);
  Spot spot;
  for (int neighbour = 0; neighbour < 9; ++neighbour) {
    const int column = static_cast<int>(x) + neighbour % 3 - 1;
    const int row = static_cast<int>(y) + neighbour / 3 - 1;
    const std::uint32_t bits = hashedCell(column, row, cells);
    const float right = x - static_cast<float>(column) - byteOf(bits, 0);
    const float down = y - static_cast<float>(row) - byteOf(bits, 1);
    const float distance = std::sqrt(right * right + down * down);
    if (distance < spot.distance) spot = {{right, down}, distance, byteOf(bits, 2)};
  }
  return spot;
}

float ramp(float from, float to, float value) {
  const float share = (value - from) / (to - from);
  if (share <= 0) return 0;
  return share >= 1 ? 1 : share * share * (3 - 2 * share);
}

}  // namespace hangar
