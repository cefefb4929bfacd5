#include "sim/physics/rigid.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>

namespace hangar {
namespace {

std::unique_ptr<btCollisionShape> capsuleOf(const Collider& collider) {
  const float radius = collider.radius();
  const float length = 2 * (collider.half[collider.axis()] - radius);
  if (collider.axis() == 0) return std::make_unique<btCapsuleShapeX>(radius, length);
  if (collider.axis() == 1) return std::make_unique<btCapsuleShape>(radius, length);
  return std::make_unique<btCapsuleShapeZ>(radius, length);
}

std::unique_ptr<btCollisionShape> hullOf(const Collider& collider) {
  std::set<std::tuple<float, float, float>> seen;
  auto hull = std::make_unique<btConvexHullShape>();
  for (const Vec3 corner : collider.corners) {
    if (!seen.emplace(corner.x, corner.y, corner.z).second) continue;
    hull->addPoint(toBullet(corner - collider.centre), false);
  }
  hull->setMargin(0.005F);  // Unlike a box's margin, a hull's lies outside the shape.
  hull->recalcLocalAabb();
  return hull;
}

}  // namespace

bool Rigid::fits(const Collider& collider, const Transform& place) {
  constexpr float kReach = 1e5;
  return glm::length(place.position) + glm::length(collider.centre) + glm::length(collider.half) <
             kReach &&
         glm::length(place.rotation) < 2;
}

Rigid::Rigid(btDiscreteDynamicsWorld& world, NodeId node, std::shared_ptr<const Collider> collider,
             const Body::Matter& matter, const Transform& place)
    : world_(world), node_(node), collider_(std::move(collider)), matter_(matter) {
  makeShape();
  const bool dynamic = is(Body::Motion::Dynamic);
  btRigidBody::btRigidBodyConstructionInfo info(matter.mass, nullptr, shape_.get());
  if (dynamic) shape_->calculateLocalInertia(matter.mass, info.m_localInertia);
  info.m_startWorldTransform = centreAt(place);
  info.m_friction = matter.friction;
  info.m_restitution = matter.bounce;
  info.m_angularDamping = 0.15F;  // Or a ball would roll for ever.
  // Bullet's default thresholds would put a crate to sleep as it begins to topple.
  info.m_linearSleepingThreshold = info.m_angularSleepingThreshold = 0.1F;
  body_ = std::make_unique<btRigidBody>(info);
  body_->setUserPointer(this);

  if (dynamic) {
    // Use continuous collision once a step moves the body further than its radius, so that a
    // projectile cannot tunnel through a wall.
    body_->setCcdMotionThreshold(collider_->radius());
    body_->setCcdSweptSphereRadius(0.8F * collider_->radius());
  } else if (is(Body::Motion::Kinematic)) {
    body_->setCollisionFlags(btCollisionObject::CF_KINEMATIC_OBJECT |
                             (matter.trigger ? btCollisionObject::CF_NO_CONTACT_RESPONSE : 0));
    body_->setActivationState(DISABLE_DEACTIVATION);
  }
  if (triangles_) {
    body_->setCollisionFlags(body_->getCollisionFlags() |
                             btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
  }
  world_.addRigidBody(body_.get(), btBroadphaseProxy::DefaultFilter, btBroadphaseProxy::AllFilter);
}

Rigid::~Rigid() { world_.removeRigidBody(body_.get()); }

void Rigid::makeShape() {
  const Collider& collider = *collider_;
  switch (collider.kind) {
    case Collider::Kind::Box:
      shape_ = std::make_unique<btBoxShape>(toBullet(collider.half));
      break;
    case Collider::Kind::Sphere:
      shape_ = std::make_unique<btSphereShape>(collider.radius());
      break;
    case Collider::Kind::Capsule:
      shape_ = capsuleOf(collider);
      break;
    case Collider::Kind::Hull:
      shape_ = hullOf(collider);
      break;
    case Collider::Kind::Mesh:
      triangles_ = std::make_unique<btTriangleMesh>();
      for (std::size_t first = 0; first < collider.corners.size(); first += 3) {
        const auto corner = [&](int i) {
          return toBullet(collider.corners[first + i] - collider.centre);
        };
        triangles_->addTriangle(corner(0), corner(1), corner(2));
      }
      // Bullet's quantised BVH has only 21 bits for a triangle's index.
      shape_ = std::make_unique<btBvhTriangleMeshShape>(triangles_.get(),
                                                        triangles_->getNumTriangles() < 1 << 21);
      break;
  }
}

btTransform Rigid::centreAt(const Transform& place) const {
  const Quat turn = place.rotation;
  return btTransform({turn.x, turn.y, turn.z, turn.w},
                     toBullet(place.position + turn * collider_->centre));
}

Transform Rigid::place() const {
  const btTransform& centre = body_->getWorldTransform();
  const btQuaternion stored = centre.getRotation();
  const Quat turn = glm::normalize(Quat(stored.w(), stored.x(), stored.y(), stored.z()));
  return {fromBullet(centre.getOrigin()) - turn * collider_->centre, turn};
}

void Rigid::moveTo(const Transform& place) {
  if (is(Body::Motion::Kinematic)) return body_->setWorldTransform(centreAt(place));
  body_->setCenterOfMassTransform(centreAt(place));
  body_->activate();
  world_.updateSingleAabb(body_.get());
}

void Rigid::smooth(btManifoldPoint& point, const btCollisionObjectWrapper& own,
                   const btCollisionObjectWrapper& other) const {
  if (!triangles_ || !Rigid::of(*other.getCollisionObject()).is(Body::Motion::Dynamic)) return;
  if (!edges_) {
    edges_ = std::make_unique<btTriangleInfoMap>();
    btGenerateInternalEdgeInfo(static_cast<btBvhTriangleMeshShape*>(shape_.get()), edges_.get());
  }
  btAdjustInternalEdgeContacts(point, &own, &other, own.m_partId, own.m_index,
                               BT_TRIANGLE_CONCAVE_DOUBLE_SIDED);
}

}  // namespace hangar
