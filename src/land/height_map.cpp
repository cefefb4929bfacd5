#include "land/height_map.hpp"

#include <algorithm>
#include <cmath>

namespace hangar::land {
namespace {

constexpr float kWhite = 65535;
constexpr int kGreyStep = 257;  ///< One 8-bit grey level, in 16-bit units.

struct Tap {
  int pixel;
  float weight;
};

/// The filter taps along one axis for knot `knot`: a box filter when there are more pixels than
/// knots, and otherwise Catmull-Rom interpolation.
std::vector<Tap> tapsOf(int knot, int cells, int pixels) {
  const double scale = static_cast<double>(pixels - 1) / cells;
  const double centre = knot * scale;
  std::vector<Tap> taps;
  if (scale > 1) {
    // The box narrows at the picture's edges, so that it stays centred and a slope keeps its end
    // heights.
    const double half = std::max(std::min({scale / 2, centre, pixels - 1 - centre}), 0.5);
    for (auto pixel = std::lround(centre - half); pixel <= std::lround(centre + half); ++pixel) {
      const double inside =
          std::min(pixel + 0.5, centre + half) - std::max(pixel - 0.5, centre - half);
      taps.push_back({static_cast<int>(pixel), static_cast<float>(inside / (2 * half))});
    }
  } else {
    const int left = static_cast<int>(centre);
    const auto t = static_cast<float>(centre - left);
    taps = {{left - 1, t * (t * (2 - t) - 1) / 2},
            {left, (t * t * (3 * t - 5) + 2) / 2},
            {left + 1, t * (t * (4 - 3 * t) + 1) / 2},
            {left + 2, t * t * (t - 1) / 2}};
  }
  for (Tap& tap : taps) tap.pixel = std::clamp(tap.pixel, 0, pixels - 1);
  return taps;
}

/// Blurs repeatedly, keeping each height within `slack` of its original value.
void smoothTerraces(Relief& relief, float slack) {
  const std::vector<float> start = relief.heights;
  const int side = relief.cells + 1;
  for (int round = 0; round < relief.cells / 4; ++round) {
    for (int index = 0; index < side * side; ++index) {
      // Alternate the sweep direction, or the relief would drift to one side.
      const int knot = round % 2 == 0 ? index : side * side - 1 - index;
      const int x = knot % side;
      const int y = knot / side;
      const auto meanAlong = [&](int place, int step) {
        return place == 0 || place == relief.cells
                   ? relief.heights[knot]
                   : (relief.heights[knot - step] + relief.heights[knot + step]) / 2;
      };
      relief.heights[knot] = std::clamp((meanAlong(x, 1) + meanAlong(y, side)) / 2,
                                        start[knot] - slack, start[knot] + slack);
    }
  }
}

/// Samples the ground's height on a `side` by `side` grid, from the north-west. `inset` is the
/// margin from the map's edge, in grid steps.
std::vector<float> sampled(const parkan::Terrain& terrain, int side, float inset) {
  std::vector<float> heights;
  const float steps = static_cast<float>(side - 1) + 2 * inset;
  for (int y = side - 1; y >= 0; --y) {
    for (int x = 0; x < side; ++x) {
      const Vec2 place =
          glm::mix(Vec2(terrain.box.min), Vec2(terrain.box.max), (Vec2(x, y) + inset) / steps);
      heights.push_back(parkan::heightsAt(terrain, place).ground.value_or(terrain.box.min.z));
    }
  }
  return heights;
}

}  // namespace

HeightMap HeightMap::of(const Image& image) {
  HeightMap map{image.size};
  map.values.reserve(image.rgba.size() / 4);
  for (std::size_t red = 0; red < image.rgba.size(); red += 4) {
    map.values.push_back(image.rgba[red] * kGreyStep);
  }
  return map;
}

HeightMap HeightMap::of(const Landscape& landscape, Vec2& range) {
  constexpr int kStoredSide = 257;
  const Net& net = landscape.net();
  const int side = net.stored() ? kStoredSide : net.cells() + 1;
  std::vector<float> heights(static_cast<std::size_t>(side) * side);
  if (net.stored()) heights = sampled(landscape.terrain(), side, 0);
  for (KnotIndex knot = 0; !net.stored() && knot < net.knots().size(); ++knot) {
    const Size at = glm::round(Vec2(net.knots()[knot].position) / net.cellSize());
    heights[(net.cells() - at.y) * side + at.x] = landscape.heightAt(knot);
  }
  // Round the range to whole metres, which are easy to type in again.
  const auto [lowest, highest] = std::ranges::minmax(heights);
  range = {std::floor(lowest), std::max(std::ceil(highest), std::floor(lowest) + 1)};
  HeightMap map{Size(side)};
  for (const float height : heights) {
    map.values.push_back(std::lround((height - range.x) / (range.y - range.x) * kWhite));
  }
  return map;
}

Relief reliefOf(const HeightMap& map, int cells, Vec2 range) {
  const std::size_t side = cells + 1;
  std::vector<std::vector<Tap>> across;
  for (int x = 0; x <= cells; ++x) across.push_back(tapsOf(x, cells, map.size.x));
  Relief relief{cells, std::vector<float>(side * side), std::abs(range.y - range.x) / kWhite};
  for (int y = 0; y <= cells; ++y) {
    for (const auto& [row, share] : tapsOf(cells - y, cells, map.size.y)) {
      const std::uint16_t* const values = &map.values[static_cast<std::size_t>(row) * map.size.x];
      for (std::size_t x = 0; x < side; ++x) {
        float sum = 0;
        for (const auto& [pixel, weight] : across[x])
          sum += weight * static_cast<float>(values[pixel]);
        relief.heights[y * side + x] += share * sum;
      }
    }
  }
  if (std::ranges::all_of(map.values, [](int value) { return value % kGreyStep == 0; })) {
    smoothTerraces(relief, kGreyStep / 2.0F);
    relief.precision *= 16;
  }
  for (float& height : relief.heights) {
    height = std::lerp(range.x, range.y, std::clamp(height / kWhite, 0.0F, 1.0F));
  }
  return relief;
}

Image minimapOf(const parkan::Terrain& terrain) {
  constexpr int kSide = 256;
  constexpr float kDarkest = 24;
  const std::vector<float> heights = sampled(terrain, kSide, 0.5F);
  const auto [lowest, highest] = std::ranges::minmax(heights);
  Image image{Size(kSide)};
  for (const float height : heights) {
    const float share = highest > lowest ? (height - lowest) / (highest - lowest) : 0.5F;
    const auto grey = static_cast<std::uint8_t>(std::lerp(kDarkest, 255.0F, share));
    image.rgba.insert(image.rgba.end(), {grey, grey, grey, 255});
  }
  return image;
}

}  // namespace hangar::land
