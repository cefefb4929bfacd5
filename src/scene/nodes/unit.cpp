#include "scene/nodes/unit.hpp"

#include <algorithm>

#include "node/node_type.hpp"
#include "parkan/unit/build.hpp"
#include "scene/ground/ground.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

std::vector<Vec3> placedRing(const parkan::Footprint::Ring& ring, const Mat4& world) {
  std::vector<Vec3> placed;
  placed.reserve(ring.size());
  for (const Vec3 corner : ring) placed.push_back(transformPoint(world, {Vec2(corner), 0}));
  return placed;
}

}  // namespace

const NodeType& Unit::nodeType() {
  static const NodeType kType = [] {
    NodeType type = NodeType::of<Unit>({
        .name = "Unit",
        .icon = "package",
        .help = "A robot, a building or a piece of scenery, assembled from its parts.",
        .base = &Model::nodeType(),
    });
    std::ranges::find(type.properties, "asset", &Property::name)->hints.refersTo = "unit";
    return type;
  }();
  return kType;
}

const assets::Model* Unit::loaded() const {
  return ownItem() != nullptr ? assets::valueOf(ownItem()->asset) : nullptr;
}

bool Unit::isFlyer() const {
  return mesh() != nullptr &&
         std::ranges::any_of(mesh()->nodes, parkan::isFlyersSocket, &model::MeshNode::label);
}

const assets::Design* Unit::design() const {
  return loaded() != nullptr ? loaded()->design.get() : nullptr;
}

std::optional<Vec3> Unit::pathPointAsPlaced(std::size_t vertex) const {
  if (design() == nullptr || vertex >= design()->path.size()) return std::nullopt;
  const parkan::PathVertex& point = design()->path[vertex];
  const std::vector<Mat4> pose = poseAt(loaded()->data);
  const std::size_t node = point.node < design()->parts.front()->nodeCount ? point.node : 0;
  return transformPoint(ownItem()->world * pose[node], point.position);
}

void Unit::refresh() { Model::changed(**Unit::nodeType().property("asset")); }

assets::Shared<assets::Model> Unit::open(assets::Library& library) const {
  return library.unit(asset());
}

Mat4 Unit::shownAt(const Mat4& stored) {
  if (liveScene() == nullptr) return stored;
  const auto [levelled, host, vertex] = footing();
  hadFooting_ = levelled || host != nullptr;
  if (const auto point = host != nullptr ? host->pathPointAsPlaced(vertex) : std::nullopt) {
    Mat4 world = host->ownItem()->world;
    world[3] = Vec4(*point, 1);
    return world;
  }
  Mat4 world = stored;
  const parkan::Terrain* land = levelled ? liveScene()->ground_->land() : nullptr;
  if (land != nullptr && design() != nullptr && !design()->footprint.outer.empty()) {
    const std::vector<Vec3> ring = placedRing(design()->footprint.outer.front(), stored);
    world[3].z = parkan::meanGroundAlong(*land, ring).value_or(stored[3].z);
  }
  return world;
}

void Unit::pulse() {
  Model::pulse();
  if (liveScene() != nullptr) liveScene()->ground_->units_[id()] = this;
}

void Unit::leave() {
  if (liveScene() != nullptr) {
    Ground& ground = *liveScene()->ground_;
    ground.units_.erase(id());
    ground.stale_ = ground.stale_ || hadFootprint_;
  }
  Model::leave();
}

void Unit::placed(const Mat4& world, LayerMask layerBit) {
  Model::placed(world, layerBit);
  const bool hasFootprint = design() != nullptr && !design()->footprint.outer.empty();
  const bool concernsGround = std::exchange(hadFootprint_, hasFootprint) || hasFootprint;
  if (concernsGround && liveScene() != nullptr) liveScene()->ground_->stale_ = true;
}

void Unit::findFooting(bool guests) {
  hadFootprint_ = design() != nullptr && !design()->footprint.outer.empty();
  const Footing now = footing();
  const bool isGuest = now.host != nullptr;
  if (isGuest == guests && (isGuest || now.levelled || hadFooting_)) placeAgain();
}

void Unit::addSites(std::vector<Site>& sites) const {
  if (!hadFootprint_ || ownItem()->layer == 0) return;
  const auto& [inner, outer] = design()->footprint;
  for (std::size_t ring = 0; ring < std::min(inner.size(), outer.size()); ++ring) {
    sites.push_back(
        {placedRing(inner[ring], ownItem()->world), placedRing(outer[ring], ownItem()->world)});
  }
}

}  // namespace hangar
