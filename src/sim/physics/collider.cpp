#include "sim/physics/collider.hpp"

#include <algorithm>

#include <LinearMath/btConvexHullComputer.h>

#include "core/limits.hpp"
#include "model/shape.hpp"
#include "scene/nodes/drawn.hpp"
#include "sim/physics/body.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

/// Visits the draw items of `node` and of the descendants that move with it.
void eachItem(const Node& node, const Mat4& toTop, const auto& visit) {
  const auto* drawn = node.as<Drawn>();
  if (const DrawItem* item = drawn != nullptr ? drawn->item() : nullptr; item && item->model) {
    visit(*item, toTop);
  }
  for (const NodePtr& child : node.children()) {
    const auto* part = child->as<Spatial>();
    if (part == nullptr || !part->shown() || childOf<Body>(*part) != nullptr) continue;
    eachItem(*part, toTop * part->localMatrix(), visit);
  }
}

bool isSolid(const assets::Model& model, const model::Batch& batch) {
  const assets::Material* material = assets::valueOf(model.materialOf(batch));
  return material == nullptr || material->data.blend == model::Blend::Opaque;
}

std::vector<Vec3> trianglesOf(const Spatial& node, Vec3 scale, bool onlyOpaque) {
  std::vector<Vec3> corners;
  eachItem(node, glm::scale(Mat4(1), scale), [&](const DrawItem& item, const Mat4& toTop) {
    const model::Mesh& mesh = item.model->data;
    model::eachBatch({.mesh = mesh, .matrices = poseAt(mesh, 0, toTop), .state = item.state},
                     [&](const model::Batch& batch, const model::PosedPart& part) {
                       if (!batch.isSurface() || (onlyOpaque && !isSolid(*item.model, batch)))
                         return;
                       for (const std::uint32_t index : mesh.indicesOf(batch)) {
                         corners.push_back(part[index]);
                       }
                     });
  });
  return corners;
}

std::vector<Vec3> hullOf(const std::vector<Vec3>& points) {
  btConvexHullComputer hull;
  hull.compute(&points.front().x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
  std::vector<Vec3> corners;
  for (int face = 0; face < hull.faces.size(); ++face) {
    const btConvexHullComputer::Edge* first = &hull.edges[hull.faces[face]];
    for (const auto* edge = first->getNextEdgeOfFace();
         edge->getTargetVertex() != first->getSourceVertex(); edge = edge->getNextEdgeOfFace()) {
      for (const int index :
           {first->getSourceVertex(), edge->getSourceVertex(), edge->getTargetVertex()}) {
        const btVector3& corner = hull.vertices[index];
        corners.emplace_back(corner.x(), corner.y(), corner.z());
      }
    }
  }
  return corners;
}

/// Limits the triangles that a scene's colliders hold, and the number processed in one tick.
class CornerBudget : public SceneExtension {
 public:
  bool take(std::size_t count) {
    if (count > work_ || *held_ + count > kMost) return false;
    work_ -= count;
    return true;
  }

  std::shared_ptr<const Collider> around(Collider::Kind kind, std::vector<Vec3> corners) {
    if (corners.empty()) return nullptr;
    Box box;
    for (const Vec3 corner : corners) box.include(corner);
    Collider collider = Collider::filling(kind, box);
    if (kind == Collider::Kind::Hull) corners = hullOf(corners);
    if ((kind == Collider::Kind::Hull || kind == Collider::Kind::Mesh) && !corners.empty()) {
      collider.kind = kind;
      collider.corners = std::move(corners);
    }
    *held_ += collider.corners.size();
    return {new Collider(std::move(collider)), [held = held_](const Collider* gone) {
              *held -= gone->corners.size();
              delete gone;
            }};
  }

 private:
  static constexpr std::size_t kMost = 3 * limits::kColliderTriangles;

  void update(Scene& /*scene*/, float /*seconds*/) override {
    work_ = std::min(work_ + kMost / 60, kMost);
  }
  void editorUpdate(Scene& scene, float seconds) override {
    // Refill only before the first tick, so that pausing does not change a run.
    if (Simulation::of(scene).ticks() == 0) update(scene, seconds);
  }

  std::size_t work_ = kMost;
  std::shared_ptr<std::size_t> held_ = std::make_shared<std::size_t>();
};

}  // namespace

Collider Collider::filling(Kind kind, const Box& box) {
  // A plane has no thickness, and Bullet needs some.
  constexpr float kLeastHalf = 0.005F;
  Collider collider{kind == Kind::Hull || kind == Kind::Mesh ? Kind::Box : kind, box.centre(),
                    glm::max(box.size() / 2.0F, kLeastHalf)};
  Vec3& half = collider.half;
  const int axis = collider.axis();
  const float length = half[axis];
  if (kind == Kind::Sphere) half = Vec3(length);
  if (kind == Kind::Capsule) {
    half = Vec3(std::max(half[(axis + 1) % 3], half[(axis + 2) % 3]));
    half[axis] = length;
  }
  return collider;
}

int Collider::axis() const { return half.z >= std::max(half.x, half.y) ? 2 : half.y >= half.x; }

Transform placeOf(const Spatial& node) {
  return Transform::nearestTo(node.world(), node.local().scale);
}

std::shared_ptr<const Collider> fitCollider(const Spatial& node, Collider::Kind kind, Vec3 scale) {
  Box rough;
  std::size_t count = 0;
  eachItem(node, glm::scale(Mat4(1), scale), [&](const DrawItem& item, const Mat4& toTop) {
    rough.include(item.model->bound.transformed(toTop));
    count += std::max(item.model->data.indices.size(), 3 * item.model->data.triangleCount());
  });
  if (rough.empty()) return nullptr;
  CornerBudget& budget = node.scene()->extension<CornerBudget>();
  if (!budget.take(count)) return std::make_shared<const Collider>(Collider::filling(kind, rough));
  std::vector<Vec3> corners = trianglesOf(node, scale, true);
  if (corners.empty()) corners = trianglesOf(node, scale, false);
  return budget.around(kind, std::move(corners));
}

std::shared_ptr<const Collider> meshCollider(Scene& scene, std::vector<Vec3> corners) {
  CornerBudget& budget = scene.extension<CornerBudget>();
  return budget.take(corners.size()) ? budget.around(Collider::Kind::Mesh, std::move(corners))
                                     : nullptr;
}

std::size_t geometryStamp(const Spatial& node) {
  std::size_t stamp = 0;
  eachItem(node, Mat4(1), [&](const DrawItem& item, const Mat4& toTop) {
    const std::string_view matrix = charactersOf(std::as_bytes(std::span(&toTop, 1)));
    stamp = stamp * 31 + std::hash<const void*>{}(item.model.get()) + item.state +
            std::hash<std::string_view>{}(matrix);
  });
  return stamp;
}

}  // namespace hangar
