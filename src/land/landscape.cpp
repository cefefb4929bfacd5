#include "land/landscape.hpp"

#include <algorithm>

#include "land/rows.hpp"

namespace hangar::land {
namespace {

/// What was changed at one knot of a square.
struct Point {
  Change change;
  Vec2 tilt;
  bool sheltered;

  bool isAsStored() const { return change == Change{} && tilt == Vec2(0); }
};

using Points = std::array<const Point*, 3>;

/// A face can show only two materials, so keep the two strongest among its corners.
void paintFace(TerrainFace& face, const Points& points) {
  struct Share {
    std::uint8_t row = 0;
    Vec3 corners{0};
  };
  std::array<Share, 8> shares{};
  std::size_t count = 0;
  const auto add = [&](std::uint8_t row, int corner, float weight) {
    if (weight <= 0) return;
    std::size_t index = 0;
    while (index < count && shares[index].row != row) ++index;
    count = std::max(count, index + 1);
    shares[index].row = row;
    shares[index].corners[corner] += weight;
  };
  for (int corner = 0; corner < 3; ++corner) {
    const auto [first, second] = points[corner]->change.paint.layers;
    const auto bare = static_cast<float>(255 - first.weight - second.weight);
    const float overlaid = face.overlay ? face.corners[corner].overlayShare : 0;
    add(face.base, corner, bare * (1 - overlaid));
    add(face.overlay.value_or(0), corner, bare * overlaid);
    add(first.row, corner, first.weight);
    add(second.row, corner, second.weight);
  }
  std::ranges::partial_sort(shares, shares.begin() + 2, std::greater(), [](const Share& share) {
    return std::pair(glm::dot(share.corners, share.corners), share.row);
  });
  if (count > 1 && shares[1].row < shares[0].row) std::swap(shares[0], shares[1]);
  face.base = shares[0].row;
  face.overlay = count > 1 ? std::optional(shares[1].row) : std::nullopt;
  for (int corner = 0; corner < 3; ++corner) {
    const float both = shares[0].corners[corner] + shares[1].corners[corner];
    const float share = both > 0 ? shares[1].corners[corner] / both : 0.5F;
    face.corners[corner].overlayShare = face.overlay ? share : 1;
  }
}

void shapeFace(TerrainFace& face, const Points& points) {
  for (std::size_t index = 0; index < 3; ++index) {
    TerrainVertex& corner = face.corners[index];
    corner.position.z += points[index]->change.metres();
    if (points[index]->tilt == Vec2(0)) continue;
    // Add the tilt to the stored normal instead of recomputing it, since an artist may have set it.
    const Vec3 tilt(points[index]->tilt * std::max(corner.normal.z, 0.2F), 0);
    corner.normal = unitOr(corner.normal + tilt, kUp);
  }
  if (std::ranges::any_of(points, [](const Point* point) { return point->change.paint.any(); })) {
    paintFace(face, points);
  }
}

/// One triangle of a grid cell. The cell is split along its more level diagonal, so that edges
/// follow ridges and shores.
Net::Triangle halfOfCell(const Net::Square& square, std::size_t index,
                         std::span<const Point> points) {
  const auto [a, b, c] = square.triangles[index & ~1UZ].corners;
  const std::uint32_t d = square.triangles[index | 1].corners[2];
  const auto step = [&](std::uint32_t from, std::uint32_t to) {
    return std::abs(points[from].change.rise - points[to].change.rise);
  };
  if (step(a, c) <= step(b, d)) return square.triangles[index];
  return {index % 2 == 0 ? std::array{a, b, d} : std::array{b, c, d}};
}

}  // namespace

Landscape::Landscape(std::shared_ptr<const Net> net)
    : net_(std::move(net)),
      patches_(net_->squares().size()),
      flood_(net_->flood()),
      terrain_(net_->stored() ? *net_->stored() : parkan::Terrain{.grid = net_->grid()}) {}

Landscape Landscape::with(std::span<const SharedBytes> patches,
                          const std::optional<Flood>& flood) const {
  Landscape next = *this;
  next.flood_ = flood;
  const std::span<const Net::Square> squares = net_->squares();
  std::vector<bool> stale(squares.size(), terrain_.squares.empty());
  for (std::size_t index = 0; index < squares.size(); ++index) {
    const SharedBytes bytes = index < patches.size() ? patches[index] : SharedBytes();
    if (bytes == patches_[index].bytes) continue;
    auto changes = unpackPatch(squares[index], bytes.bytes());
    next.patches_[index] = {
        bytes,
        changes ? std::make_shared<const std::vector<Change>>(*std::move(changes)) : nullptr};
    if (terrain_.squares.empty()) continue;
    const Box reach = next.reachOf(index, *this);
    for (std::size_t other = 0; other < squares.size(); ++other) {
      if (squares[other].box.touchesInPlan(reach)) stale[other] = true;
    }
  }

  const auto isUnder = [&](std::size_t index, const std::optional<Flood>& liquid) {
    // On a stored map, rebuild every square: if the liquid returns to its stored level, squares
    // that were rebuilt earlier must revert to their stored form.
    return liquid && (net_->stored() || terrain_.squares[index].box.min.z <= liquid->level);
  };
  next.terrain_.squares.resize(squares.size());
  next.terrain_.box = {};
  for (std::size_t index = 0; index < squares.size(); ++index) {
    if (stale[index] || (flood != flood_ && (isUnder(index, flood) || isUnder(index, flood_)))) {
      next.terrain_.squares[index] = next.makeSquare(index, true);
    }
    next.terrain_.box.include(next.terrain_.squares[index].box);
  }
  if (next.terrain_.box.empty()) next.terrain_.box = net_->box();
  return next;
}

Change Landscape::changeAt(KnotIndex knot) const {
  const std::uint32_t square = net_->knots()[knot].square;
  const auto& changes = patches_[square].changes;
  return changes ? (*changes)[knot - net_->squares()[square].firstKnot] : Change{};
}

bool Landscape::isChanged() const {
  return !net_->stored() || flood_ != net_->flood() ||
         std::ranges::any_of(patches_, [](const Patch& patch) { return patch.changes != nullptr; });
}

parkan::Terrain Landscape::remade() const {
  parkan::Terrain whole = terrain_;
  for (std::size_t index = 0; index < whole.squares.size() && net_->stored(); ++index) {
    whole.squares[index] = makeSquare(index, false);
  }
  return whole;
}

Box Landscape::reachOf(std::size_t square, const Landscape& before) const {
  const Net::Square& owner = net_->squares()[square];
  Box reach;
  for (KnotIndex knot = owner.firstKnot; knot < owner.firstKnot + owner.knotCount; ++knot) {
    if (changeAt(knot) == before.changeAt(knot)) continue;
    reach.include(net_->knots()[knot].position);
    for (const Net::Wedge& wedge : net_->fanOf(knot)) {
      for (const KnotIndex next : wedge) reach.include(net_->knots()[next].position);
    }
  }
  return reach;
}

Vec2 Landscape::tiltAt(KnotIndex knot) const {
  const auto risen = [&](KnotIndex each) {
    return Vec3(Vec2(net_->knots()[each].position), changeAt(each).metres());
  };
  const Vec3 centre = risen(knot);
  Vec3 sum(0);
  for (const auto& [next, previous] : net_->fanOf(knot)) {
    sum += glm::cross(risen(next) - centre, risen(previous) - centre);
  }
  return sum.z > 1e-6F ? Vec2(sum) / sum.z : Vec2(0);
}

parkan::TerrainSquare Landscape::makeSquare(std::size_t index, bool mayBeStored) const {
  const Net::Square& square = net_->squares()[index];
  std::vector<Point> points;
  points.reserve(square.used.size());
  for (const KnotIndex knot : square.used) {
    points.push_back({changeAt(knot), tiltAt(knot), net_->knots()[knot].sheltered});
  }
  const bool floodAsStored = net_->stored() && flood_ == net_->flood();
  if (mayBeStored && floodAsStored && std::ranges::all_of(points, &Point::isAsStored)) {
    return net_->stored()->squares[index];
  }

  TerrainFaces faces;
  faces.reserve(square.triangles.size());
  for (std::size_t number = 0; number < square.triangles.size(); ++number) {
    const Net::Triangle triangle =
        net_->stored() ? square.triangles[number] : halfOfCell(square, number, points);
    const auto [a, b, c] = triangle.corners;
    const Points corners{&points[a], &points[b], &points[c]};
    TerrainFace face = net_->dryFace(square, triangle);
    shapeFace(face, corners);
    if (!flood_) {
      faces.push_back(face);
      continue;
    }
    // A stored map may have dry valleys below its lake. They stay dry until the lake's level
    // changes.
    const bool dug = std::ranges::any_of(corners, [](auto* at) { return at->change.rise != 0; }) &&
                     std::ranges::none_of(corners, &Point::sheltered);
    flood_->addFacesOver(face, !floodAsStored || triangle.wet || dug, faces);
  }
  return parkan::TerrainSquare::of(std::move(faces));
}

}  // namespace hangar::land
