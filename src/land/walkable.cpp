#include "land/walkable.hpp"

#include <algorithm>
#include <numeric>

namespace hangar::land {
namespace {

/// The game's path search gives up after 2,048 areals.
constexpr std::size_t kMostAreals = 1500;
constexpr float kSteepest = 0.6F;
/// The longest side of a walkable areal, since a path's cost is the distance between anchors.
constexpr float kLongestWalk = 200;
constexpr int kMostCells = 128;

/// Ordered from best to worst. Where two fall in one cell, the worse wins.
enum class Footing : std::uint8_t { Walkable, Blocked, Lake };

Footing footingOf(const TerrainFace* face) {
  if (face == nullptr) return Footing::Blocked;
  if (face->isBed()) return Footing::Lake;
  return face->slope() > kSteepest ? Footing::Blocked : Footing::Walkable;
}

using Closed = std::function<bool(Vec2)>;

class Plan {
 public:
  Plan(const parkan::Terrain& terrain, int cells, const Closed& closed)
      : terrain_(terrain), cells_(cells), footings_(static_cast<std::size_t>(cells) * cells) {
    // Sample at each cell's centre, which catches faces larger than a cell, then at each face's
    // centre.
    for (int index = 0; index < cells * cells; ++index) {
      const Vec2 middle = placeOf(Vec2(Size(index % cells, index / cells)) + 0.5F);
      footings_[index] = footingOf(parkan::heightsAt(terrain, middle).groundFace);
      if (footings_[index] == Footing::Walkable && closed(middle))
        footings_[index] = Footing::Blocked;
    }
    for (const parkan::TerrainSquare& square : terrain.squares) {
      for (const TerrainFace& face : *square.faces) {
        if (!face.isLiquid()) mark(face.centre(), footingOf(&face));
      }
    }
  }

  /// Merges the cells greedily into rectangles, each grown first in width and then in length.
  std::vector<PixelRect> rectangles() const {
    const float cell = terrain_.box.size().x / static_cast<float>(cells_);
    const int longest = static_cast<int>(std::clamp(kLongestWalk / cell, 1.0F, float{kMostCells}));
    std::vector<bool> taken(footings_.size());
    std::vector<PixelRect> all;
    for (int index = 0; index < cells_ * cells_; ++index) {
      if (taken[index]) continue;
      const Size origin(index % cells_, index / cells_);
      const Size most =
          glm::min(cells_ - origin, footings_[index] == Footing::Walkable ? longest : cells_);
      const auto runAt = [&](int y, int limit) {
        int x = 0;
        const int start = index + y * cells_;
        while (x < limit && !taken[start + x] && footings_[start + x] == footings_[index]) ++x;
        return x;
      };
      Size size(runAt(0, most.x), 1);
      while (size.y < most.y && runAt(size.y, size.x) == size.x) ++size.y;
      for (int y = 0; y < size.y; ++y)
        std::fill_n(taken.begin() + index + std::ptrdiff_t{y} * cells_, size.x, true);
      all.push_back({origin, size});
    }
    return all;
  }

  /// Each areal gets a vertex wherever a neighbour's corner touches it, so that every edge has
  /// exactly one twin.
  std::vector<Areal> arealsOf(std::span<const PixelRect> rectangles) const {
    const auto indexOf = [this](Size at) { return at.y * (cells_ + 1) + at.x; };
    std::vector<bool> isCorner(indexOf(Size(cells_)) + 1);
    for (const auto& [origin, size] : rectangles) {
      for (int corner = 0; corner < 4; ++corner) {
        isCorner[indexOf(origin + size * Size(corner % 2, corner / 2))] = true;
      }
    }
    std::vector<Areal> areals;
    for (const auto& [origin, size] : rectangles) {
      const Footing footing = footings_[origin.y * cells_ + origin.x];
      Areal& areal =
          areals.emplace_back(Areal{.walkable = footing == Footing::Walkable,
                                    .groundClass = footing == Footing::Lake ? Areal::kLake : 1});
      Size at = origin;
      for (const Size step : {Size(1, 0), Size(0, 1), Size(-1, 0), Size(0, -1)}) {
        for (int left = step.x != 0 ? size.x : size.y; left > 0; --left, at += step) {
          if (!isCorner[indexOf(at)]) continue;
          const Vec2 place = placeOf(at);
          areal.outline.emplace_back(place, parkan::heightsAt(terrain_, place).ground.value_or(0));
        }
      }
    }
    return areals;
  }

 private:
  Vec2 placeOf(Vec2 at) const {
    return glm::mix(Vec2(terrain_.box.min), Vec2(terrain_.box.max),
                    at / static_cast<float>(cells_));
  }

  void mark(Vec2 place, Footing footing) {
    if (footing == Footing::Walkable) return;
    const Vec2 at = (place - Vec2(terrain_.box.min)) / glm::max(Vec2(terrain_.box.size()), 1.0F) *
                    static_cast<float>(cells_);
    // A point on a cell border marks the cells on both sides.
    for (const Vec2 nudge : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
      const Size cell = glm::clamp(Size(at + nudge * 1e-4F), 0, cells_ - 1);
      Footing& known = footings_[cell.y * cells_ + cell.x];
      known = std::max(known, footing);
    }
  }

  const parkan::Terrain& terrain_;
  int cells_;
  std::vector<Footing> footings_;
};

std::vector<Areal> planOf(const parkan::Terrain& terrain, int cells, const Closed& closed) {
  for (cells = std::min(cells, kMostCells);; cells = cells * 3 / 4) {
    const Plan plan(terrain, cells, closed);
    const std::vector<PixelRect> rectangles = plan.rectangles();
    if (rectangles.size() < kMostAreals) return plan.arealsOf(rectangles);
  }
}

bool changesFooting(const parkan::Terrain& now, const parkan::Terrain& before) {
  for (std::size_t index = 0; index < now.squares.size(); ++index) {
    if (now.squares[index].faces == before.squares[index].faces) continue;
    for (const TerrainFace& face : *now.squares[index].faces) {
      if (face.isLiquid()) continue;
      if (footingOf(&face) != footingOf(parkan::heightsAt(before, face.centre()).groundFace))
        return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Areal> arealsOf(const parkan::Terrain& terrain, int cells) {
  return planOf(terrain, cells, [](Vec2 /*any*/) { return false; });
}

std::vector<Areal> arealsOf(const Landscape& landscape, std::span<const Areal> stored) {
  const parkan::Terrain& now = landscape.terrain();
  const parkan::Terrain* before = landscape.net().stored().get();
  if (before == nullptr) return arealsOf(now, landscape.net().cells());
  if (!stored.empty() && !changesFooting(now, *before)) {
    std::vector<Areal> kept(stored.begin(), stored.end());
    for (Areal& areal : kept) {
      for (Vec3& corner : areal.outline) {
        corner.z += parkan::heightsAt(now, corner).ground.value_or(0) -
                    parkan::heightsAt(*before, corner).ground.value_or(0);
      }
    }
    return kept;
  }
  std::vector<std::pair<Box, const Areal*>> closed;
  for (const Areal& areal : stored) {
    if (!areal.walkable && !areal.isLake()) closed.emplace_back(areal.box(), &areal);
  }
  return planOf(now, kMostCells, [&](Vec2 place) {
    const auto holds = [&](const auto& each) {
      return each.first.touchesInPlan({{place, 0}, {place, 0}}) &&
             encloses(each.second->outline, place);
    };
    constexpr float kSame = 0.01F;
    return std::ranges::any_of(closed, holds) &&
           std::abs(parkan::heightsAt(now, place).ground.value_or(0) -
                    parkan::heightsAt(*before, place).ground.value_or(0)) < kSame;
  });
}

std::vector<int> districtsOf(std::span<const Areal> areals, std::span<const Box> bridges) {
  // Each bridge is an extra graph node, adjacent to the areals and other bridges that it touches.
  std::vector<std::vector<std::size_t>> neighbours = parkan::neighboursOf(areals);
  std::vector<Box> boxes;
  for (const Areal& areal : areals) boxes.push_back(areal.box());
  for (const Box& bridge : bridges) {
    neighbours.emplace_back();
    for (std::size_t other = 0; other < boxes.size(); ++other) {
      if (!boxes[other].touchesInPlan(bridge)) continue;
      neighbours[other].push_back(boxes.size());
      neighbours.back().push_back(other);
    }
    boxes.push_back(bridge);
  }
  std::vector<int> districts(neighbours.size());
  for (std::size_t seed = 0; seed < areals.size(); ++seed) {
    for (std::vector waiting{seed}; !waiting.empty();) {
      const std::size_t next = waiting.back();
      waiting.pop_back();
      if (districts[next] != 0 || (next < areals.size() && !areals[next].walkable)) continue;
      districts[next] = static_cast<int>(seed) + 1;
      waiting.insert(waiting.end(), neighbours[next].begin(), neighbours[next].end());
    }
  }
  districts.resize(areals.size());
  return districts;
}

}  // namespace hangar::land
