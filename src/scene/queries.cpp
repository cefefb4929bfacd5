#include "scene/queries.hpp"

#include <algorithm>

#include "model/shape.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scenery.hpp"

namespace hangar {
namespace {

void eachFaceOf(NodeId node, std::span<const parkan::TerrainSquare> squares, const auto& near,
                const auto& visit) {
  for (const parkan::TerrainSquare& square : squares) {
    if (square.faces->empty() || !near(Sphere::around(square.box))) continue;
    for (const parkan::TerrainFace& face : *square.faces) {
      const auto& [a, b, c] = face.corners;
      visit(node, Triangle{{a.position, b.position, c.position}});
    }
  }
}

/// Calls `visit` with the node and each posed triangle, at full detail, of the visible terrain
/// squares, models and slots whose bounds are `near`.
template <class Near, class Visit>
void eachTriangle(const Scenery& scenery, const NodeFilter& filter, LayerMask layers,
                  const Near& near, const Visit& visit) {
  const auto passes = [&](NodeId node) { return !filter || filter(node); };
  // If the filter excludes a building, as during a drag, use the uncut terrain. Otherwise the query
  // would fall through the building's hole.
  const bool whole = !std::ranges::all_of(scenery.buildings, passes);
  const auto wanted = [&](const Land& land) {
    return (land.layer & layers) != 0 && passes(land.node);
  };
  for (const Land* land : scenery.landsAmong(wanted)) {
    if (whole) {
      eachFaceOf(land->node, land->whole->squares, near, visit);
      continue;
    }
    for (const auto& piece : land->mesh->pieces)
      eachFaceOf(land->node, piece->squares, near, visit);
  }
  std::vector<Mat4> pose;
  for (std::size_t index = 0; index < scenery.items.size(); ++index) {
    const DrawItem& item = scenery.items[index];
    if ((item.layer & layers) == 0 || !item.model || !near(scenery.bounds[index])) continue;
    if (!passes(item.node)) continue;

    const model::Mesh& mesh = item.model->data;
    // Pose in world space: a node with zero scale has no inverse to bring the query into its own.
    item.pose(pose, item.world);
    model::eachBatch({mesh, pose, item.morphWeights(), item.state}, near,
                     [&](const model::Batch& batch, const model::PosedPart& part) {
                       const auto at = mesh.indicesOf(batch);
                       for (std::size_t i = 0; batch.isSurface() && i < at.size(); i += 3) {
                         visit(item.node,
                               Triangle{{part[at[i]], part[at[i + 1]], part[at[i + 2]]}});
                       }
                     });
  }
}

}  // namespace

Vec3 Triangle::normal() const {
  const Vec3 normal = unitOr(glm::cross(at(1) - at(0), at(2) - at(0)), Vec3(0));
  return normal.z < 0 ? -normal : normal;
}

std::optional<Hit> raycast(Scene& scene, const Ray& ray, const NodeFilter& filter) {
  return raycast(Scenery::of(scene), ray, filter, kAllLayers);
}

std::optional<Hit> raycast(const Scenery& scenery, const Ray& ray, const NodeFilter& filter,
                           LayerMask layers) {
  Hit nearest{.distance = std::numeric_limits<float>::infinity()};
  const auto near = [&](const Sphere& bound) { return ray.hit(bound).has_value(); };
  eachTriangle(scenery, filter, layers, near, [&](NodeId node, const Triangle& triangle) {
    const std::optional<float> distance = ray.hitTriangle(triangle[0], triangle[1], triangle[2]);
    if (!distance || *distance >= nearest.distance) return;
    const Vec3 normal = unitOr(triangle.normal(), kUp);
    const Vec3 point = ray.at(*distance);
    nearest = {node, *distance, point, glm::dot(normal, ray.direction) > 0 ? -normal : normal,
               std::ranges::min(triangle, {}, [&](Vec3 at) { return glm::distance(at, point); })};
  });
  return nearest.node != 0 ? std::optional(nearest) : std::nullopt;
}

std::vector<Triangle> groundBelow(const Scenery& scenery, const Sphere& sphere,
                                  const NodeFilter& filter, LayerMask layers) {
  constexpr float kLeastLevel = 0.3F;  // The least z of a normal that counts as ground.
  const float step = 0.02F * sphere.radius;
  std::vector<Triangle> ground;
  // Cast from slightly higher up, since a light often sits exactly on the ground.
  const std::optional<Hit> foot =
      raycast(scenery, {sphere.centre + kUp * step, -kUp}, filter, layers);
  if (!foot || foot->distance > sphere.radius) return ground;

  const auto near = [&](const Sphere& bound) {
    return glm::distance(bound.centre, sphere.centre) <= bound.radius + sphere.radius;
  };
  eachTriangle(scenery, filter, layers, near, [&](NodeId node, const Triangle& triangle) {
    Box box;
    for (const Vec3 corner : triangle) box.include(corner);
    const bool low = node == foot->node || box.max.z <= foot->point.z + step;
    if (low && near(Sphere::around(box)) && triangle.normal().z > kLeastLevel) {
      ground.push_back(triangle);
    }
  });
  return ground;
}

Box boundsOf(const Node& node) {
  Box box;
  std::vector<Mat4> pose;
  node.forEach([&](const Node& part) {
    if (const auto* terrain = part.as<Terrain>(); terrain != nullptr && terrain->faces()) {
      box.include(terrain->faces()->box);
    }
    const auto* drawn = part.as<Drawn>();
    const DrawItem* item = drawn != nullptr ? drawn->item() : nullptr;
    if (item == nullptr || !item->model) return;
    item->pose(pose, item->world);
    box.include(model::boxOf(
        {item->model->data, pose, item->morphWeights(), item->state, std::max(item->lod, 0)}));
  });
  return box;
}

}  // namespace hangar
