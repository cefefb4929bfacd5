#include "scene/queries.hpp"

#include <algorithm>

#include "model/shape.hpp"
#include "scene/ground.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

void eachDrawnFace(Terrain& terrain, const auto& near, const auto& visit) {
  const GroundMesh& mesh = *terrain.mesh();
  for (const GroundMesh::Group& group : mesh.groups) {
    for (const GroundMesh::Run& run : group.runs) {
      if (!near(mesh.squares[run.square])) continue;
      const std::span at = std::span(mesh.vertices).subspan(run.firstVertex, run.vertexCount);
      for (std::size_t i = 0; i < at.size(); i += 3) {
        visit(terrain.id(), Triangle{{at[i].position, at[i + 1].position, at[i + 2].position}});
      }
    }
  }
}

void eachStoredFace(const Terrain& terrain, const auto& near, const auto& visit) {
  const parkan::Terrain& land = terrain.map()->data;
  for (const parkan::TerrainSquare& square : land.squares) {
    if (square.faceCount == 0 || !near(Sphere::around(square.box))) continue;
    for (const parkan::TerrainFace& face : land.facesOf(square)) {
      const auto& [a, b, c] = face.corners;
      visit(terrain.id(), Triangle{{a.position, b.position, c.position}});
    }
  }
}

/// Calls `visit` with the node and each posed triangle, at full detail, of the visible terrain
/// squares, models and slots whose bounds are `near`.
template <class Near, class Visit>
void eachTriangle(Scene& scene, const NodeFilter& filter, const Near& near, const Visit& visit) {
  // A building that is passed over, as while it is dragged, must leave no hole to fall through.
  const bool whole =
      filter && std::ranges::any_of(scene.ground().units(), [&](const auto& unit) {
        const assets::Design* design = unit.second->design();
        return design != nullptr && design->assembly.isBuilding() && !filter(unit.first);
      });
  const auto passes = [&](const Terrain& terrain) { return !filter || filter(terrain.id()); };
  for (Terrain* terrain : scene.ground().shownTerrains(passes)) {
    if (whole) {
      eachStoredFace(*terrain, near, visit);
    } else {
      eachDrawnFace(*terrain, near, visit);
    }
  }
  const DrawItems& items = scene.drawItems();
  std::vector<Mat4> pose;
  for (DrawItems::Index index = 0; index < items.items().size(); ++index) {
    const DrawItem& item = items[index];
    if (item.layer == 0 || !item.model || !near(items.bounds()[index])) continue;
    if (filter && !filter(item.node)) continue;

    const model::Mesh& mesh = item.model->data;
    // In the world, since a flattened node has no inverse to take a query the other way.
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
  Hit nearest{.distance = std::numeric_limits<float>::infinity()};
  const auto near = [&](const Sphere& bound) { return ray.hit(bound).has_value(); };
  eachTriangle(scene, filter, near, [&](NodeId node, const Triangle& triangle) {
    const std::optional<float> distance = ray.hitTriangle(triangle[0], triangle[1], triangle[2]);
    if (!distance || *distance >= nearest.distance) return;
    const Vec3 normal = unitOr(triangle.normal(), kUp);
    const Vec3 point = ray.at(*distance);
    nearest = {node, *distance, point, glm::dot(normal, ray.direction) > 0 ? -normal : normal,
               std::ranges::min(triangle, {}, [&](Vec3 at) { return glm::distance(at, point); })};
  });
  return nearest.node != 0 ? std::optional(nearest) : std::nullopt;
}

std::vector<Triangle> groundBelow(Scene& scene, const Sphere& sphere, const NodeFilter& filter) {
  constexpr float kLeastLevel = 0.3F;  // Of a normal's z.
  const float step = 0.02F * sphere.radius;
  std::vector<Triangle> ground;
  // From a little higher, since a light often stands on the ground itself.
  const std::optional<Hit> foot = raycast(scene, {sphere.centre + kUp * step, -kUp}, filter);
  if (!foot || foot->distance > sphere.radius) return ground;

  const auto near = [&](const Sphere& bound) {
    return glm::distance(bound.centre, sphere.centre) <= bound.radius + sphere.radius;
  };
  eachTriangle(scene, filter, near, [&](NodeId node, const Triangle& triangle) {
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
    if (const auto* terrain = part.as<Terrain>(); terrain != nullptr && terrain->map() != nullptr) {
      box.include(terrain->map()->data.box);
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
