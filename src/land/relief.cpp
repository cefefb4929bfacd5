#include "land/relief.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/noise.hpp"

namespace hangar::land {
namespace {

// Each landform function returns a height of about 0 to 1, for a place from (0, 0) to (1, 1).

float hillsAt(Vec2 place, int seed) {
  const float uplands = ramp(-0.15F, 0.75F, fractal(place, 3, 2, seed));
  return 0.12F + 0.07F * fractal(place, 6, 3, seed + 1) +
         uplands * (0.25F + 0.7F * uplands * ridges(place, 5, 4, seed + 2));
}

float islandsAt(Vec2 place, int seed) {
  // Sea surrounds the map, and noise makes the coastline irregular.
  const float edge = ramp(0.4F, 0.5F, std::max(std::abs(place.x - 0.5F), std::abs(place.y - 0.5F)));
  const float inland =
      1 - glm::length(place - 0.5F) / 0.4F + 0.3F * fractal(place, 4, 3, seed) - 0.4F * edge;
  const float beach =
      inland < 0 ? std::max(inland * 0.8F, -0.2F) : 0.13F * (1 - std::exp(-6 * inland));
  const float mountains =
      ramp(0.05F, 0.8F, inland) * ramp(-0.4F, 0.55F, fractal(place, 3, 1, seed + 1));
  return beach + ramp(0.05F, 0.3F, inland) * 0.04F * fractal(place, 9, 2, seed + 2) +
         mountains * mountains * (0.25F + 0.9F * ridges(place, 5, 4, seed + 3));
}

float canyonsAt(Vec2 place, int seed) {
  // Rivers run where the noise crosses zero, and the walls rise in two steps.
  const float fromRiver =
      std::abs(fractal(place, 3, 1, seed) + 0.14F * fractal(place, 9, 2, seed + 1));
  return 0.04F + 0.025F * fractal(place, 7, 2, seed + 2) + 0.5F * ramp(0.14F, 0.27F, fromRiver) +
         0.4F * ramp(0.44F, 0.58F, fromRiver);
}

/// `peak` is the height of the snow line, if there is one.
Paint paintAt(const Relief& relief, Size at, float cellSize, const Cover& cover,
              std::optional<float> waterLevel, std::optional<float> peak) {
  const float height = relief.at(at.x, at.y);
  const float slope = glm::length(Vec2(relief.at(at.x + 1, at.y) - relief.at(at.x - 1, at.y),
                                       relief.at(at.x, at.y + 1) - relief.at(at.x, at.y - 1))) /
                      (2 * cellSize);
  const float patchy = fractal(Vec2(at) / static_cast<float>(relief.cells), 17, 2);
  const float shore = waterLevel ? ramp(4.5F, 1.5F, height - *waterLevel + patchy) : 0;
  // Put a band of rock between grass and snow, since one face cannot show three materials.
  const float above = peak ? (height - *peak) / cellSize + 0.4F * patchy : -INFINITY;
  const float cliffs = std::max(ramp(0.4F, 0.7F, slope + 0.1F * patchy), ramp(-2.2F, -1.2F, above));
  Paint paint;
  for (const auto& [row, share] : {std::pair(cover.shore, shore), std::pair(cover.cliffs, cliffs),
                                   std::pair(cover.peaks, ramp(-0.3F, 0.5F, above))}) {
    // Quantise the weight to a few steps, which keeps share links short.
    if (row != 0 && share > 0) paint = paint.covered(row, std::round(share * 15) / 15);
  }
  return paint;
}

}  // namespace

Relief Relief::flat(int cells, float height) {
  return {cells, std::vector(static_cast<std::size_t>(cells + 1) * (cells + 1), height), 0};
}

float Relief::at(int x, int y) const {
  return heights[std::clamp(y, 0, cells) * (cells + 1) + std::clamp(x, 0, cells)];
}

Relief generateRelief(Landform form, int cells, float height, int seed) {
  const auto heightAt = std::array{hillsAt, islandsAt, canyonsAt}[std::to_underlying(form)];
  // Space the seeds out, since each landform uses several consecutive ones.
  const int own = static_cast<int>((static_cast<std::uint32_t>(seed) * 8 + 1) & 0x3FFFFFFF);
  Relief relief{cells};
  for (int y = 0; y <= cells; ++y) {
    for (int x = 0; x <= cells; ++x) {
      relief.heights.push_back(height * heightAt(Vec2(x, y) / static_cast<float>(cells), own));
    }
  }
  return relief;
}

std::vector<SharedBytes> patchesOf(const Net& net, const Relief& relief, const Cover& cover,
                                   std::optional<float> waterLevel) {
  const auto grain = static_cast<std::int32_t>(std::bit_floor(
      std::max(static_cast<std::uint32_t>(relief.precision * Change::kStepsAMetre), 1U)));
  const auto [lowest, highest] = std::ranges::minmax(relief.heights);
  std::optional<float> peak;
  if (cover.peaks != 0 && highest - lowest > net.box().size().x / 20)
    peak = std::lerp(lowest, highest, 0.85F);

  std::vector<SharedBytes> patches;
  std::vector<Change> changes;
  for (const Net::Square& square : net.squares()) {
    changes.clear();
    for (const Net::Knot& knot : net.knots().subspan(square.firstKnot, square.knotCount)) {
      const Size at = glm::round(Vec2(knot.position) / net.cellSize());
      changes.push_back({Change::riseOf(relief.at(at.x, at.y), grain),
                         paintAt(relief, at, net.cellSize(), cover, waterLevel, peak)});
    }
    patches.push_back(packPatch(square, changes));
  }
  while (!patches.empty() && patches.back().bytes().empty()) patches.pop_back();
  return patches;
}

}  // namespace hangar::land
