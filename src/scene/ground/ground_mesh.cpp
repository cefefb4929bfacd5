#include "scene/ground/ground_mesh.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace hangar {
namespace {

using parkan::TerrainFace, parkan::TerrainSquare;

/// The approximate size of a mesh piece. Each of the game's own maps fits in one.
constexpr double kFacesAPiece = 12'000;

bool overlapInPlan(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

GroundPiece::Surface surfaceOf(const TerrainFace& face) {
  const auto isShallow = [](const model::TerrainVertex& corner) { return corner.overlayShare < 1; };
  return {face.base, face.overlay, face.isDetailed(), face.isLiquid(),
          face.isLiquid() && !face.overlay && std::ranges::any_of(face.corners, isShallow)};
}

}  // namespace

GroundPiece::GroundPiece(std::vector<TerrainSquare> from) : squares(std::move(from)) {
  std::map<Surface, std::vector<std::pair<std::uint32_t, const TerrainFace*>>> sorted;
  for (std::uint32_t square = 0; square < squares.size(); ++square) {
    for (const TerrainFace& face : *squares[square].faces) {
      sorted[surfaceOf(face)].emplace_back(square, &face);
    }
  }
  for (const auto& [surface, alike] : sorted) {
    std::vector<Run>& runs = groups.emplace_back(surface).runs;
    for (const auto& [square, face] : alike) {
      if (runs.empty() || runs.back().square != square) {
        runs.push_back({square, static_cast<std::uint32_t>(faces.size())});
      }
      faces.push_back(face);
      ++runs.back().faceCount;
    }
  }
}

std::span<const TerrainFace* const> GroundPiece::facesOf(const Group& group) const {
  const Run& last = group.runs.back();
  return std::span(faces)
      .first(last.firstFace + last.faceCount)
      .subspan(group.runs.front().firstFace);
}

std::vector<model::TerrainVertex> GroundPiece::verticesOf(
    std::span<const TerrainFace* const> faces) {
  std::vector<model::TerrainVertex> vertices;
  vertices.reserve(3 * faces.size());
  for (const TerrainFace* face : faces) {
    vertices.insert(vertices.end(), face->corners.begin(), face->corners.end());
  }
  return vertices;
}

const std::shared_ptr<const GroundMesh>& GroundMesher::meshOf(
    const std::shared_ptr<const parkan::Terrain>& terrain, std::span<const Site> sites) {
  if (terrain == terrain_ && std::ranges::equal(sites, cuts_, {}, {}, &Cut::site)) return mesh_;
  if (!terrain_ || terrain->grid != terrain_->grid) start(*terrain);
  terrain_ = terrain;
  updateCuts(sites);
  for (std::size_t index = 0; index < squares_.size(); ++index) updateSquare(index);

  GroundMesh mesh;
  for (const std::vector<TerrainSquare>& block : blocks()) {
    const auto old = mesh_ ? mesh_->pieces[mesh.pieces.size()] : nullptr;
    const bool same = old && std::ranges::equal(block, old->squares, {}, &TerrainSquare::faces,
                                                &TerrainSquare::faces);
    mesh.pieces.push_back(same ? old : std::make_shared<const GroundPiece>(block));
  }
  if (!mesh_ || mesh.pieces != mesh_->pieces)
    mesh_ = std::make_shared<const GroundMesh>(std::move(mesh));
  return mesh_;
}

void GroundMesher::start(const parkan::Terrain& terrain) {
  double faces = 1;
  for (const TerrainSquare& square : terrain.squares)
    faces += static_cast<double>(square.faces->size());
  const double fitting = kFacesAPiece * static_cast<double>(terrain.squares.size()) / faces;
  squaresAPiece_ = std::max(static_cast<int>(std::sqrt(fitting)), 1);
  cuts_.clear();
  squares_.assign(terrain.squares.size(), {});
  mesh_.reset();
}

void GroundMesher::updateCuts(std::span<const Site> sites) {
  std::vector<Box> reshaped;
  for (std::size_t index = 0; index < squares_.size(); ++index) {
    const TerrainSquare& square = terrain_->squares[index];
    if (square.faces != squares_[index].whole) reshaped.push_back(square.box);
  }
  const std::vector<Cut> old = std::exchange(cuts_, {});
  for (const Site& site : sites) {
    Box ring;
    for (const Vec3 corner : site.outer) ring.include(corner);
    const auto same = std::ranges::find(old, site, &Cut::site);
    const bool holds = same != old.end() && std::ranges::none_of(reshaped, [&](const Box& box) {
                         return box.touchesInPlan(ring);
                       });
    cuts_.push_back(holds ? *same : Cut{site, TerrainSquare::of(bandOf(site, *terrain_))});
  }
}

void GroundMesher::updateSquare(std::size_t index) {
  const TerrainSquare& whole = terrain_->squares[index];
  std::vector<Site> sites;
  for (const Cut& cut : cuts_) {
    if (overlapInPlan(cut.band.box, whole.box)) sites.push_back(cut.site);
  }
  Square& square = squares_[index];
  if (whole.faces == square.whole && sites == square.sites) return;
  square = {whole.faces, std::move(sites), whole};
  if (square.sites.empty()) return;
  parkan::TerrainFaces faces = *whole.faces;
  for (const Site& site : square.sites) cutAway(faces, site);
  square.drawn = TerrainSquare::of(std::move(faces));
  ++squaresCut_;
}

std::vector<std::vector<TerrainSquare>> GroundMesher::blocks() const {
  const Size grid = terrain_->grid;
  const Size count = (grid - 1) / squaresAPiece_ + 1;
  std::vector<std::vector<TerrainSquare>> blocks(static_cast<std::size_t>(count.x) * count.y);
  const auto blockOf = [&](Size square) -> auto& {
    const Size block = square / squaresAPiece_;
    return blocks[block.x * count.y + block.y];
  };
  for (int index = 0; const Square& square : squares_) {
    blockOf({index / grid.y, index % grid.y}).push_back(square.drawn);
    ++index;
  }
  for (const Cut& cut : cuts_) {
    if (cut.band.faces->empty()) continue;
    const Vec2 share =
        (cut.band.box.centre() - terrain_->box.min) / glm::max(terrain_->box.size(), 1.0F);
    blockOf(glm::clamp(Size(share * Vec2(grid)), Size(0), grid - 1)).push_back(cut.band);
  }
  return blocks;
}

}  // namespace hangar
