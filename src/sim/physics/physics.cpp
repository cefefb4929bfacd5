#include "sim/physics/physics.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <BulletCollision/CollisionDispatch/btCollisionObjectWrapper.h>
#include <BulletCollision/CollisionDispatch/btManifoldResult.h>

#include "core/limits.hpp"
#include "scene/scene.hpp"
#include "sim/physics/rigid.hpp"
#include "sim/physics/solids.hpp"

namespace hangar {
namespace {

using Motion = Body::Motion;

const Rigid& rigidOf(const btBroadphaseProxy& proxy) {
  return Rigid::of(*static_cast<const btCollisionObject*>(proxy.m_clientObject));
}

/// A query callback that skips triggers, the `ignored` node and, unless the probe has `meetsLoose`,
/// dynamic bodies.
template <class Closest>
struct FilteredQuery : Closest {
  FilteredQuery(Vec3 from, Vec3 to, const Physics::Probe& shape, NodeId node)
      : Closest(toBullet(from), toBullet(to)), probe(shape), ignored(node) {}

  bool needsCollision(btBroadphaseProxy* proxy) const override {
    const Rigid& rigid = rigidOf(*proxy);
    return rigid.node() != ignored && (probe.meetsLoose || !rigid.is(Motion::Dynamic)) &&
           !rigid.matter().trigger;
  }

  Physics::Probe probe;
  NodeId ignored;
};

struct ShapeQuery : FilteredQuery<btCollisionWorld::ClosestConvexResultCallback> {
  using FilteredQuery::FilteredQuery;

  btScalar addSingleResult(btCollisionWorld::LocalConvexResult& hit, bool inWorld) override {
    const btVector3 normal =
        inWorld ? hit.m_hitNormalLocal
                : hit.m_hitCollisionObject->getWorldTransform().getBasis() * hit.m_hitNormalLocal;
    const bool leaves = normal.dot((m_convexToWorld - m_convexFromWorld).normalized()) > -0.01F;
    return leaves && probe.leavesWhatItTouches ? m_closestHitFraction
                                               : FilteredQuery::addSingleResult(hit, inWorld);
  }
};

btVector3 capped(const btVector3& velocity) {
  constexpr float kFastest = 1000;
  const float speed = velocity.length();
  if (!std::isfinite(speed)) return {0, 0, 0};
  return speed > kFastest ? velocity * (kFastest / speed) : velocity;
}

}  // namespace

class Physics::World : private btOverlapFilterCallback {
 public:
  World(Scene& scene, const Signal<const std::string&>& overLimit)
      : scene_(scene), solids_(scene), overLimit_(overLimit) {
    bullet_.setGravity({0, 0, -kGravity});
    bullet_.setForceUpdateAllAabbs(false);
    bullet_.setApplySpeculativeContactRestitution(true);  // Or a swept body would not bounce.
    bullet_.getPairCache()->setOverlapFilterCallback(this);
    // Bullet multiplies the two restitutions by default, so no ball would bounce on an ordinary
    // floor.
    gCalculateCombinedRestitutionCallback = [](const btCollisionObject* a,
                                               const btCollisionObject* b) {
      return std::max(a->getRestitution(), b->getRestitution());
    };
    // A mesh is always the second object of a contact pair.
    gContactAddedCallback = [](btManifoldPoint& point, const btCollisionObjectWrapper* a, int, int,
                               const btCollisionObjectWrapper* b, int, int) {
      Rigid::of(*b->getCollisionObject()).smooth(point, *b, *a);
      return true;
    };
    syncScene();
  }

  const btDiscreteDynamicsWorld& bullet() const { return bullet_; }

  void step(float seconds) {
    std::vector<Solid> solids = syncScene();
    bullet_.stepSimulation(seconds, 0);
    if (pairLimitHit_)
      warn(tr("at most {} of bodies can touch", counted(limits::kColliderPairs, "pair")));
    // Move parents first, or moving a parent would displace the children already placed.
    std::erase_if(solids,
                  [](const Solid& solid) { return solid.matter.motion != Motion::Dynamic; });
    std::ranges::stable_sort(solids, {}, [](const Solid& solid) { return solid.owner->depth(); });
    for (const Solid& solid : solids) moveNode(solid);
    sendContacts();
  }

  /// The body's Bullet object, synchronised with the scene. Null unless the body is dynamic.
  btRigidBody* dynamic(const Body& body) {
    if (!body.active() || body.tree() == nullptr) return nullptr;
    const Rigid* rigid = syncSolid(Solid::of(body));
    return rigid != nullptr && rigid->is(Motion::Dynamic) ? &rigid->body() : nullptr;
  }

 private:
  struct Entry {
    std::unique_ptr<Rigid> rigid;
    /// The node's world matrix at the last sync. A difference means that something else moved the
    /// node.
    Mat4 world{1};
    bool wanted = true;
  };
  using Contacts = std::map<std::pair<NodeId, NodeId>, ContactEvent>;

  bool needBroadphaseCollision(btBroadphaseProxy* first, btBroadphaseProxy* second) const override {
    const Rigid& a = rigidOf(*first);
    const Rigid& b = rigidOf(*second);
    const bool sensed = a.matter().trigger != b.matter().trigger && a.is(Motion::Kinematic) &&
                        b.is(Motion::Kinematic);
    if (a.matter().onlyUnderfoot || b.matter().onlyUnderfoot) return false;
    if (a.node() == b.node() || !(a.is(Motion::Dynamic) || b.is(Motion::Dynamic) || sensed)) {
      return false;
    }
    const bool full = std::cmp_greater_equal(
        broadphase_.getOverlappingPairCache()->getNumOverlappingPairs(), limits::kColliderPairs);
    pairLimitHit_ = pairLimitHit_ || full;
    return !full;
  }

  void warn(const std::string& limit) {
    if (warned_.insert(limit).second) overLimit_.emit(limit);
  }

  std::vector<Solid> syncScene() {
    std::vector<Solid> solids = solids_.find();
    for (auto& [key, entry] : entries_) entry.wanted = false;
    for (const Solid& solid : solids) syncSolid(solid);
    for (auto entry = entries_.begin(); entry != entries_.end();) {
      if (!entry->second.wanted) wakeAround(*entry->second.rigid);
      entry = entry->second.wanted ? std::next(entry) : entries_.erase(entry);
    }
    return solids;
  }

  const Rigid* syncSolid(const Solid& solid) {
    const Mat4 world = solid.owner != nullptr ? solid.owner->world() : Mat4(1);
    const auto known = entries_.find(solid.key);
    Entry* const entry = known != entries_.end() ? &known->second : nullptr;
    const bool same = entry != nullptr && entry->rigid->collider() == solid.collider &&
                      entry->rigid->matter() == solid.matter && entry->rigid->node() == solid.node;
    if (!same || entry->world != world) {
      const Transform place = solid.owner != nullptr ? placeOf(*solid.owner) : Transform{};
      if (!Rigid::fits(*solid.collider, place)) return nullptr;
      if (entry != nullptr) wakeAround(*entry->rigid);
      if (!same) return make(solid, place, world);
      entry->rigid->moveTo(place);
      entry->world = world;
    }
    entry->wanted = true;
    return entry->rigid.get();
  }

  const Rigid* make(const Solid& solid, const Transform& place, const Mat4& world) {
    if (!entries_.contains(solid.key) && entries_.size() == limits::kColliders) {
      warn(tr("at most {} can be solid", counted(limits::kColliders, "thing")));
      return nullptr;
    }
    auto rigid = std::make_unique<Rigid>(bullet_, solid.node, solid.collider, solid.matter, place);
    Entry& entry = entries_[solid.key];
    if (entry.rigid && rigid->is(Motion::Dynamic)) {
      rigid->body().setLinearVelocity(entry.rigid->body().getLinearVelocity());
      rigid->body().setAngularVelocity(entry.rigid->body().getAngularVelocity());
    }
    entry = {std::move(rigid), world};
    return entry.rigid.get();
  }

  /// Wakes nearby bodies, which would otherwise stay asleep in mid-air when their support moves or
  /// is removed.
  void wakeAround(const Rigid& rigid) {
    struct Waker : btBroadphaseAabbCallback {
      bool process(const btBroadphaseProxy* proxy) override {
        rigidOf(*proxy).body().activate();
        return true;
      }
    } waker;
    btVector3 min;
    btVector3 max;
    rigid.body().getAabb(min, max);
    broadphase_.aabbTest(min, max, waker);
  }

  void moveNode(const Solid& solid) {
    const auto known = entries_.find(solid.key);
    if (known == entries_.end()) return;
    Entry& entry = known->second;
    if (!entry.rigid->is(Motion::Dynamic) || !entry.rigid->body().isActive()) return;
    const Transform place = entry.rigid->place();
    std::ignore = solid.owner->moveTo(place.position, place.rotation);
    entry.world = solid.owner->world();
  }

  Contacts findContacts() {
    constexpr float kTouching = 0.01F;
    Contacts contacts;
    for (int index = 0; index < dispatcher_.getNumManifolds(); ++index) {
      const btPersistentManifold& manifold = *dispatcher_.getManifoldByIndexInternal(index);
      const NodeId a = Rigid::of(*manifold.getBody0()).node();
      const NodeId b = Rigid::of(*manifold.getBody1()).node();
      for (int each = 0; each < manifold.getNumContacts(); ++each) {
        const btManifoldPoint& point = manifold.getContactPoint(each);
        // A contact lasts until Bullet drops it, or a resting pair would flicker in and out of
        // contact.
        const std::pair<NodeId, NodeId> pair = std::minmax(a, b);
        if (point.getDistance() > kTouching && point.getAppliedImpulse() <= 0 &&
            !contacts_.contains(pair)) {
          continue;
        }
        ContactEvent& contact = contacts[pair];
        std::tie(contact.node, contact.other) = pair;
        contact.point = fromBullet(point.getPositionWorldOnB());
        contact.normal = fromBullet(point.m_normalWorldOnB) * (a < b ? 1.0F : -1.0F);
        contact.impulse += point.getAppliedImpulse();
      }
    }
    return contacts;
  }

  void sendContacts() {
    const Contacts before = std::exchange(contacts_, findContacts());
    const auto sendToBoth = [this](ContactEvent contact, bool began) {
      contact.began = began;
      if (!began) contact.impulse = 0;
      for (int side = 0; side < 2; ++side) {
        if (Node* node = scene_.node(contact.node)) node->send(contact);
        std::swap(contact.node, contact.other);
        contact.normal = -contact.normal;
      }
    };
    for (const auto& [pair, contact] : before) {
      if (!contacts_.contains(pair)) sendToBoth(contact, false);
    }
    for (const auto& [pair, contact] : contacts_) {
      if (!before.contains(pair)) sendToBoth(contact, true);
    }
  }

  static btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = info.m_defaultMaxCollisionAlgorithmPoolSize = 512;
    return info;
  }

  static constexpr float kExtent = 16'384;

  Scene& scene_;
  Solids solids_;
  const Signal<const std::string&>& overLimit_;
  btDefaultCollisionConfiguration configuration_{smallPools()};
  btCollisionDispatcher dispatcher_{&configuration_};
  // Bullet's default broadphase orders its tree by address, which would make runs unrepeatable.
  bt32BitAxisSweep3 broadphase_{
      {-kExtent, -kExtent, -kExtent}, {kExtent, kExtent, kExtent}, limits::kColliders + 2};
  btSequentialImpulseConstraintSolver solver_;
  btDiscreteDynamicsWorld bullet_{&dispatcher_, &broadphase_, &solver_, &configuration_};
  std::map<Solid::Key, Entry> entries_;
  Contacts contacts_;
  mutable bool pairLimitHit_ = false;
  std::set<std::string> warned_;
};

Physics::Physics(Scene& scene) : world_(std::make_unique<World>(scene, overLimit)) {}

Physics::~Physics() = default;

void Physics::step(float seconds) { world_->step(seconds); }

Physics::Velocity Physics::velocityOf(const Body& body) {
  const btRigidBody* rigid = world_->dynamic(body);
  if (rigid == nullptr) return {};
  return {fromBullet(rigid->getLinearVelocity()), fromBullet(rigid->getAngularVelocity())};
}

void Physics::setVelocity(const Body& body, Velocity velocity) {
  btRigidBody* const rigid = world_->dynamic(body);
  if (rigid == nullptr) return;
  rigid->setLinearVelocity(capped(toBullet(velocity.linear)));
  rigid->setAngularVelocity(capped(toBullet(velocity.angular)));
  rigid->activate();
}

void Physics::push(const Body& body, Vec3 impulse, std::optional<Vec3> point) {
  btRigidBody* const rigid = world_->dynamic(body);
  if (rigid == nullptr) return;
  const btVector3 centre = rigid->getCenterOfMassPosition();
  rigid->applyImpulse(toBullet(impulse), (point ? toBullet(*point) : centre) - centre);
  setVelocity(body, velocityOf(body));
}

std::optional<Hit> Physics::sweep(Vec3 from, Vec3 to, const Probe& probe, NodeId ignored) const {
  const float length = glm::distance(from, to);
  if (!(length > 1e-6F && length + probe.radius + glm::length(from) < 1e6F)) return std::nullopt;
  const auto hitOf = [&](const auto& result, const btCollisionObject* object) {
    return !result.hasHit()
               ? std::nullopt
               : std::optional(Hit{Rigid::of(*object).node(), result.m_closestHitFraction * length,
                                   fromBullet(result.m_hitPointWorld),
                                   unitOr(fromBullet(result.m_hitNormalWorld), kUp)});
  };
  if (probe.radius == 0) {
    FilteredQuery<btCollisionWorld::ClosestRayResultCallback> result(from, to, probe, ignored);
    world_->bullet().rayTest(toBullet(from), toBullet(to), result);
    return hitOf(result, result.m_collisionObject);
  }
  ShapeQuery result(from, to, probe, ignored);
  const btSphereShape ball(probe.radius);
  const btCapsuleShapeZ capsule(probe.radius, probe.length);
  const btConvexShape* shape = &ball;
  if (probe.length > 0) shape = &capsule;
  const btQuaternion level = btQuaternion::getIdentity();
  world_->bullet().convexSweepTest(shape, btTransform(level, toBullet(from)),
                                   btTransform(level, toBullet(to)), result);
  return hitOf(result, result.m_hitCollisionObject);
}

}  // namespace hangar
