#include "scene/queries.hpp"

#include <algorithm>

#include "scene/ground.hpp"
#include "scene/nodes/drawn.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

void hitSlot(const parkan::Model& model, const parkan::Slot& slot, const Mat4& toWorld,
             const Ray& ray, Hit& nearest) {
  if (!ray.hit(slot.sphere.transformed(toWorld))) return;
  for (const parkan::Batch& batch : model.batchesOf(slot)) {
    if (batch.isPortal()) continue;
    const auto indices = model.indicesOf(batch);
    // In the world, since a flattened node has no inverse to take the ray the other way.
    const auto corner = [&](std::size_t i) {
      return transformPoint(toWorld, model.vertices[indices[i]].position);
    };
    for (std::size_t i = 0; i < indices.size(); i += 3) {
      const Vec3 a = corner(i);
      const Vec3 b = corner(i + 1);
      const Vec3 c = corner(i + 2);
      const std::optional<float> distance = ray.hitTriangle(a, b, c);
      if (!distance || *distance >= nearest.distance) continue;
      const Vec3 normal = unitOr(glm::cross(b - a, c - a), kUp);
      nearest.distance = *distance;
      nearest.normal = glm::dot(normal, ray.direction) > 0 ? -normal : normal;
    }
  }
}

void hitTerrain(const Terrain& terrain, const Ray& ray, Hit& nearest) {
  const parkan::Terrain& land = terrain.map()->data;
  for (const parkan::TerrainSquare& square : land.squares) {
    if (square.faceCount == 0 || !ray.hit(Sphere::around(square.box))) continue;
    for (const parkan::TerrainFace& face : land.facesOf(square)) {
      const auto& [a, b, c] = face.corners;
      const std::optional<float> distance = ray.hitTriangle(a.position, b.position, c.position);
      if (!distance || *distance >= nearest.distance) continue;
      const Vec3 normal = unitOr(glm::cross(b.position - a.position, c.position - a.position), kUp);
      nearest = {.node = terrain.id(),
                 .distance = *distance,
                 .normal = glm::dot(normal, ray.direction) > 0 ? -normal : normal};
    }
  }
}

}  // namespace

std::optional<Hit> raycast(Scene& scene, const Ray& ray, const NodeFilter& filter) {
  const DrawItems& items = scene.drawItems();
  Hit nearest{.distance = std::numeric_limits<float>::infinity()};
  std::vector<Mat4> pose;
  for (DrawItems::Index index = 0; index < items.items().size(); ++index) {
    const DrawItem& item = items[index];
    if (item.layer == 0 || !item.model || !ray.hit(items.bounds()[index])) continue;
    if (filter && !filter(item.node)) continue;

    const float before = nearest.distance;
    const parkan::Model& model = item.model->data;
    item.pose(pose);
    for (std::size_t part = 0; part < model.nodes.size(); ++part) {
      if (const parkan::Slot* slot = model.slotOf(model.nodes[part], item.state, 0)) {
        hitSlot(model, *slot, item.world * pose[part], ray, nearest);
      }
    }
    if (nearest.distance < before) nearest.node = item.node;
  }
  for (const Terrain* terrain : scene.ground().terrains()) {
    if (terrain->layerBit() != 0 && (!filter || filter(terrain->id())))
      hitTerrain(*terrain, ray, nearest);
  }
  if (nearest.node == 0) return std::nullopt;
  nearest.point = ray.at(nearest.distance);
  return nearest;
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
    item->pose(pose);
    for (Mat4& matrix : pose) matrix = item->world * matrix;
    box.include(parkan::shapeOf(item->model->data, pose, item->state, std::max(item->lod, 0)).box);
  });
  return box;
}

}  // namespace hangar
