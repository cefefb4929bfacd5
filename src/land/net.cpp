#include "land/net.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "core/limits.hpp"
#include "land/rows.hpp"

namespace hangar::land {
namespace {

constexpr int kSquaresASide = 16;
constexpr int kMostCellsASquare = 16;
constexpr KnotIndex kNoKnot = UINT32_MAX;

/// One step of FNV-1a, with a rotation added, a word at a time.
std::uint32_t hashStep(std::uint32_t hash, std::uint32_t word) {
  return std::rotl((hash ^ word) * 16777619U, 13);
}

}  // namespace

/// Numbers the knots in the order of their first use.
class Net::Builder {
 public:
  explicit Builder(Net& net) : net_(net) {}

  Square& beginSquare() {
    return net_.squares_.emplace_back(Square{static_cast<KnotIndex>(net_.knots_.size())});
  }

  /// Adds a knot to the current square, and returns its index in `Square::used`. `knot` is the
  /// caller's record of the knot's number; `kNoKnot` creates a knot and is overwritten.
  std::uint32_t use(KnotIndex& knot, Vec3 position) {
    Square& square = net_.squares_.back();
    if (knot == kNoKnot) {
      knot = square.firstKnot + square.knotCount++;
      net_.knots_.push_back({position, static_cast<std::uint32_t>(net_.squares_.size() - 1)});
      places_.push_back(kNoKnot);
    }
    std::uint32_t& place = places_[knot];
    if (place >= square.used.size() || square.used[place] != knot) {
      place = static_cast<std::uint32_t>(square.used.size());
      square.used.push_back(knot);
      square.box.include(position);
    }
    return place;
  }

  void finish() {
    std::vector<std::uint32_t>& fans = net_.fans_;
    fans.assign(net_.knots_.size() + 1, 0);
    eachWedge([&](KnotIndex knot, Wedge /*wedge*/) { ++fans[knot]; });
    std::partial_sum(fans.begin(), fans.end(), fans.begin());
    net_.wedges_.resize(fans.back());
    eachWedge([&](KnotIndex knot, Wedge wedge) { net_.wedges_[--fans[knot]] = wedge; });
  }

 private:
  void eachWedge(const auto& visit) const {
    for (const Square& square : net_.squares_) {
      for (const Triangle& triangle : square.triangles) {
        const auto at = [&](std::size_t corner) {
          return square.used[triangle.corners[corner % 3]];
        };
        for (std::size_t i = 0; i < 3; ++i) visit(at(i), Wedge{at(i + 1), at(i + 2)});
      }
    }
  }

  Net& net_;
  std::vector<std::uint32_t> places_;
};

int Net::cellsNear(int wanted) {
  const int clamped = std::clamp(wanted, kSquaresASide, limits::kMapCells);
  return (clamped + kSquaresASide / 2) / kSquaresASide * kSquaresASide;
}

Net::Net(float size, int cells)
    : box_{Vec3(0), {size, size, 0}}, cells_(cellsNear(cells)), ground_{.row = kFirstAddedRow} {
  const int across = std::max(kSquaresASide, cells_ / kMostCellsASquare);
  const int side = cells_ / across;
  grid_ = Size(across);
  Builder builder(*this);
  std::vector<KnotIndex> knots(static_cast<std::size_t>(cells_ + 1) * (cells_ + 1), kNoKnot);
  const auto use = [&](Size at) {
    const Vec2 place = glm::dvec2(at) * double{size} / static_cast<double>(cells_);
    return builder.use(knots[at.y * (cells_ + 1) + at.x], {place, 0});
  };
  for (int number = 0; number < across * across; ++number) {
    Square& square = builder.beginSquare();
    square.fingerprint = static_cast<std::uint32_t>(cells_);
    const Size origin = Size(number / across, number % across) * side;
    // Number the knots row by row, so that consecutive heights in a patch are similar.
    for (int knot = 0; knot < (side + 1) * (side + 1); ++knot) {
      use(origin + Size(knot % (side + 1), knot / (side + 1)));
    }
    for (int cell = 0; cell < side * side; ++cell) {
      const Size at = origin + Size(cell % side, cell / side);
      square.triangles.push_back({{use(at), use(at + Size(1, 0)), use(at + 1)}});
      square.triangles.push_back({{use(at), use(at + 1), use(at + Size(0, 1))}});
    }
  }
  builder.finish();
}

Net::Net(std::shared_ptr<const parkan::Terrain> stored)
    : stored_(std::move(stored)),
      grid_(stored_->grid),
      box_(stored_->box),
      flood_(floodOf(*stored_)) {
  Builder builder(*this);
  std::map<std::pair<float, float>, KnotIndex> knots;
  std::size_t count = 0;
  for (const parkan::TerrainSquare& from : stored_->squares) {
    Square& square = builder.beginSquare();
    const parkan::Terrain alone{.squares = {from}};
    const bool hasLiquid = std::ranges::any_of(*from.faces, &TerrainFace::isLiquid);
    for (const TerrainFace& face : *from.faces) {
      if (face.isLiquid()) continue;
      ++count;
      Triangle& triangle = square.triangles.emplace_back(Triangle{
          .stored = &face,
          .wet = face.isBed() || (hasLiquid && parkan::heightsAt(alone, face.centre()).liquid)});
      for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 at = face.corners[corner].position;
        triangle.corners[corner] =
            builder.use(knots.try_emplace({at.x, at.y}, kNoKnot).first->second, at);
        // Round to centimetres, so that patches still match a map that was merely saved again.
        for (int axis = 0; axis < 3; ++axis) {
          square.fingerprint = hashStep(square.fingerprint,
                                        static_cast<std::uint32_t>(std::llround(at[axis] * 100)));
        }
      }
    }
  }
  builder.finish();
  cells_ = std::max(static_cast<int>(std::sqrt(count / 2)), 1);
  surveyLayers();
}

void Net::surveyLayers() {
  std::map<std::uint8_t, std::size_t> counts;
  std::size_t most = 0;
  for (Knot& knot : knots_) knot.sheltered = flood_ && flood_->covers(knot.position.z);
  for (const Square& square : squares_) {
    for (const auto& [corners, face, wet] : square.triangles) {
      for (const std::uint32_t corner : corners) knots_[square.used[corner]].sheltered &= !wet;
      if (face->isBed() || ++counts[face->base] <= most) continue;
      most = counts[face->base];
      ground_ = {face->flags, face->base};
    }
  }
}

TerrainFace Net::dryFace(const Square& square, const Triangle& triangle) const {
  if (triangle.stored != nullptr && !triangle.stored->isBed()) return *triangle.stored;
  TerrainFace face{.flags = ground_.flags, .base = ground_.row};
  for (std::size_t corner = 0; corner < 3; ++corner) {
    face.corners[corner] =
        triangle.stored != nullptr
            ? triangle.stored->corners[corner]
            : planarVertex(knots_[square.used[triangle.corners[corner]]].position, box_.max.x);
  }
  return face;
}

Flood Net::floodAt(float level, bool isLava) const {
  const bool asStored = flood_ && flood_->isLava == isLava;
  Flood flood = asStored ? *flood_ : Flood::of(0, isLava, kSurfaceRow, kBedRow);
  flood.level = level;
  if ((ground_.flags & TerrainFace::kNotLava) == 0) {
    for (Layers* coat : {&flood.surface, &flood.bed}) coat->flags &= ~TerrainFace::kNotLava;
  }
  return flood;
}

std::optional<Flood> floodOf(const parkan::Terrain& terrain) {
  const TerrainFace* surface = nullptr;
  const TerrainFace* bed = nullptr;
  bool marked = false;
  bool showsShallows = false;
  for (const parkan::TerrainSquare& square : terrain.squares) {
    for (const TerrainFace& face : *square.faces) {
      marked |= (face.flags & TerrainFace::kNotLava) != 0;
      if (face.isBed() && bed == nullptr) bed = &face;
      if (!face.isLiquid()) continue;
      if (surface == nullptr) surface = &face;
      showsShallows |= !face.overlay && face.corners[0].overlayShare < 1;
    }
  }
  if (surface == nullptr) return std::nullopt;
  Flood flood = Flood::of(surface->corners[0].position.z,
                          marked && (surface->flags & TerrainFace::kNotLava) == 0, surface->base,
                          bed != nullptr ? bed->base : kBedRow);
  flood.surface.flags = surface->flags;
  if (bed != nullptr) flood.bed.flags = bed->flags;
  flood.showsShallows = showsShallows;
  return flood;
}

TerrainVertex planarVertex(Vec3 position, float size) {
  // Stored UVs cannot exceed 64 repeats, so a large map needs a longer period.
  const float period = std::max(84.0F, size / 60);
  const Vec2 flipped(position.x, size - position.y);
  return {.position = position, .uv = flipped / period, .detailUv = flipped / kDetailPeriod};
}

}  // namespace hangar::land
