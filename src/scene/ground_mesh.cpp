#include "scene/ground_mesh.hpp"

#include <algorithm>
#include <map>

namespace hangar {
namespace {

bool overlapInPlan(const Box& a, const Box& b) {
  return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

Box boxOf(std::span<const parkan::TerrainFace> faces) {
  Box box;
  for (const parkan::TerrainFace& face : faces) {
    for (const model::TerrainVertex& corner : face.corners) box.include(corner.position);
  }
  return box;
}

}  // namespace

const std::shared_ptr<const GroundMesh>& GroundMesher::meshOf(
    const std::shared_ptr<const assets::Map>& map, std::span<const Site> sites) {
  if (map != map_) {
    map_ = map;
    cuts_.clear();
    squares_.assign(map ? map->data.squares.size() : 0, {});
    mesh_.reset();
  }
  if (!map || (mesh_ && std::ranges::equal(sites, cuts_, {}, {}, &Cut::site))) return mesh_;
  updateCuts(sites);
  for (std::size_t index = 0; index < squares_.size(); ++index) updateSquare(index);
  mesh_ = std::make_shared<const GroundMesh>(gather());
  return mesh_;
}

void GroundMesher::updateCuts(std::span<const Site> sites) {
  const std::vector<Cut> old = std::exchange(cuts_, {});
  for (const Site& site : sites) {
    const auto same = std::ranges::find(old, site, &Cut::site);
    Cut& cut = cuts_.emplace_back(same != old.end() ? *same : Cut{site, bandOf(site, map_->data)});
    cut.box = boxOf(cut.band);
  }
}

void GroundMesher::updateSquare(std::size_t index) {
  const parkan::TerrainSquare& stored = map_->data.squares[index];
  std::vector<Site> sites;
  for (const Cut& cut : cuts_) {
    if (overlapInPlan(cut.box, stored.box)) sites.push_back(cut.site);
  }
  Square& square = squares_[index];
  if (sites == square.sites) return;
  square = {std::move(sites), {}};
  if (square.sites.empty()) return;
  const std::span faces = map_->data.facesOf(stored);
  square.faces.assign(faces.begin(), faces.end());
  for (const Site& site : square.sites) cutAway(square.faces, site);
  ++squaresCut_;
}

GroundMesh GroundMesher::gather() const {
  using Placed = std::pair<std::uint32_t, const parkan::TerrainFace*>;
  GroundMesh mesh;
  std::map<GroundMesh::Surface, std::vector<Placed>> sorted;
  const auto addSquare = [&](std::span<const parkan::TerrainFace> faces, const Box& box) {
    for (const parkan::TerrainFace& face : faces) {
      sorted[{face.base, face.overlay, face.isDetailed(), face.isLiquid()}].emplace_back(
          mesh.squares.size(), &face);
    }
    mesh.squares.push_back(Sphere::around(box));
  };
  for (std::size_t index = 0; index < squares_.size(); ++index) {
    const parkan::TerrainSquare& stored = map_->data.squares[index];
    const Square& square = squares_[index];
    addSquare(square.sites.empty() ? map_->data.facesOf(stored) : square.faces, stored.box);
  }
  // A band may lie across squares, so it is culled as one of its own.
  for (const Cut& cut : cuts_) addSquare(cut.band, cut.box);

  for (const auto& [surface, faces] : sorted) {
    std::vector<GroundMesh::Run>& runs = mesh.groups.emplace_back(surface).runs;
    for (const auto& [square, face] : faces) {
      if (runs.empty() || runs.back().square != square) {
        runs.push_back({square, static_cast<std::uint32_t>(mesh.vertices.size())});
      }
      mesh.vertices.insert(mesh.vertices.end(), face->corners.begin(), face->corners.end());
      runs.back().vertexCount += 3;
    }
  }
  return mesh;
}

}  // namespace hangar
