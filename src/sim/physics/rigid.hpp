#pragma once

#include <memory>

#include <btBulletDynamicsCommon.h>

#include "sim/physics/body.hpp"

namespace hangar {

inline btVector3 toBullet(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Vec3 fromBullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// One collider, in one of Bullet's worlds for as long as it lives.
class Rigid {
 public:
  /// Whether Bullet's arithmetic holds for something of this size in this place.
  static bool fits(const Collider& collider, const Transform& place);
  static const Rigid& of(const btCollisionObject& object) {
    return *static_cast<const Rigid*>(object.getUserPointer());
  }

  Rigid(btDiscreteDynamicsWorld& world, NodeId node, std::shared_ptr<const Collider> collider,
        const Body::Matter& matter, const Transform& place);
  Rigid(const Rigid&) = delete;
  Rigid& operator=(const Rigid&) = delete;
  ~Rigid();

  NodeId node() const { return node_; }
  const std::shared_ptr<const Collider>& collider() const { return collider_; }
  const Body::Matter& matter() const { return matter_; }
  bool is(Body::Motion motion) const { return matter_.motion == motion; }
  btRigidBody& body() const { return *body_; }

  /// Of its node's origin. It has no scale.
  Transform place() const;
  /// A kinematic body gets there during the next step, and any other at once.
  void moveTo(const Transform& place);
  /// Keeps `point`, on one triangle of this mesh, from catching on an edge within a flat surface.
  void smooth(btManifoldPoint& point, const btCollisionObjectWrapper& own,
              const btCollisionObjectWrapper& other) const;

 private:
  void makeShape();
  btTransform centreAt(const Transform& place) const;

  btDiscreteDynamicsWorld& world_;
  NodeId node_;
  std::shared_ptr<const Collider> collider_;
  Body::Matter matter_;
  std::unique_ptr<btTriangleMesh> triangles_;
  mutable std::unique_ptr<btTriangleInfoMap> edges_;  ///< Made when something first touches it.
  std::unique_ptr<btCollisionShape> shape_;
  std::unique_ptr<btRigidBody> body_;
};

}  // namespace hangar
