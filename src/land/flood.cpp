#include "land/flood.hpp"

#include <algorithm>

#include "core/noise.hpp"

namespace hangar::land {
namespace {

// A corner between these heights counts as on the waterline, which avoids sliver triangles.
// `kAbove` is under a centimetre because a bed must not rise that far above its liquid.
constexpr float kAbove = 0.009F;
constexpr float kBelow = -0.02F;

/// What is left of a triangle on one side of a line.
struct Part {
  std::array<TerrainVertex, 4> corners{};
  std::size_t count = 0;

  void add(const TerrainVertex& corner) { corners[count++] = corner; }
  void appendTo(TerrainFaces& faces, TerrainFace like) const {
    for (std::size_t corner = 2; corner < count; ++corner) {
      like.corners = {corners[0], corners[corner - 1], corners[corner]};
      faces.push_back(like);
    }
  }
};

/// Where an edge crosses `level`. Always interpolates from the lower end, so that both faces of the
/// edge get exactly the same point.
TerrainVertex crossingOf(const TerrainVertex& low, const TerrainVertex& high, float level) {
  TerrainVertex crossing =
      model::mix(low, high, (level - low.position.z) / (high.position.z - low.position.z));
  for (int axis = 0; axis < 2; ++axis) {
    // An edge along a square's border stays exactly on it.
    if (low.position[axis] == high.position[axis]) crossing.position[axis] = low.position[axis];
  }
  crossing.position.z = level;
  crossing.normal = unitOr(crossing.normal, kUp);
  return crossing;
}

}  // namespace

Flood Flood::of(float level, bool isLava, std::uint8_t surfaceRow, std::uint8_t bedRow) {
  const std::uint32_t shared = TerrainFace::kDetailed | (isLava ? 0 : TerrainFace::kNotLava);
  return {level,
          {shared | TerrainFace::kLiquid | TerrainFace::kTwoSided, surfaceRow},
          {shared | TerrainFace::kBed, bedRow},
          isLava};
}

bool Flood::covers(float height) const { return height - level < kBelow; }

void Flood::addFacesOver(const TerrainFace& ground, bool wet, TerrainFaces& faces) const {
  std::array<int, 3> sides{};
  for (std::size_t corner = 0; corner < 3; ++corner) {
    const float height = ground.corners[corner].position.z;
    sides[corner] = covers(height) ? -1 : static_cast<int>(height - level > kAbove);
  }
  if (!std::ranges::contains(sides, -1)) return faces.push_back(ground);

  Part dry;
  Part sunk;
  for (std::size_t from = 0; from < 3; ++from) {
    const std::size_t to = (from + 1) % 3;
    if (sides[from] >= 0) dry.add(ground.corners[from]);
    if (sides[from] <= 0) sunk.add(ground.corners[from]);
    if (sides[from] * sides[to] >= 0) continue;
    const bool rises = sides[from] < 0;
    dry.add(
        crossingOf(ground.corners[rises ? from : to], ground.corners[rises ? to : from], level));
    sunk.add(dry.corners[dry.count - 1]);
  }
  dry.appendTo(faces, ground);
  if (!wet) return sunk.appendTo(faces, ground);

  for (TerrainVertex& corner : sunk.corners) corner.overlayShare = 1;
  sunk.appendTo(faces, {.flags = bed.flags, .base = bed.row});
  for (TerrainVertex& corner : sunk.corners) {
    constexpr float kDeep = 8;
    if (showsShallows) corner.overlayShare = ramp(-2, kDeep, level - corner.position.z);
    corner.position.z = level;
    corner.normal = kUp;
  }
  sunk.appendTo(faces, {.flags = surface.flags, .base = surface.row});
}

}  // namespace hangar::land
