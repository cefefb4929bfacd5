#include "sim/physics/solids.hpp"

#include <algorithm>

#include "scene/ground/ground.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/scene.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/character/character.hpp"

namespace hangar {
namespace {

using Motion = Body::Motion;

// Bullet multiplies two bodies' friction, so with 1 on the ground the other body's value decides.
constexpr Body::Matter kFixed{.friction = 1};
constexpr Body::Matter kMobile{.motion = Motion::Kinematic, .friction = 0.3F};

constexpr Body::Matter kUnderfoot{.onlyUnderfoot = true};

/// A disabled Body counts too: adding one is how a unit's collision is turned off.
bool hasOwnBody(const Node& node) {
  return std::ranges::any_of(node.children(), [](const NodePtr& child) {
    return child->as<Body>() != nullptr && !child->as<Body>()->matter().trigger;
  });
}

/// Whether the node is, or is part of, something that has its own collision handling.
bool hasOwnCollision(const Node& node) {
  for (const Node* each = &node; each->parent() != nullptr; each = each->parent()) {
    const bool isPart = each != &node && each->as<Drawn>() != nullptr;
    if (isPart || each->as<Unit>() != nullptr || childOf<Body>(*each) != nullptr ||
        childOf<Character>(*each) != nullptr || childOf<Driver>(*each) != nullptr) {
      return true;
    }
  }
  return false;
}

/// The models and primitives near a character, which can walk on any visible geometry.
std::vector<Spatial*> drawnNear(Scene& scene, const Character& character) {
  const float reach = 8 * character.collider()->half.z;
  const Vec3 place = character.owner()->world()[3];
  const DrawItems& drawn = scene.drawItems();
  std::vector<Spatial*> near;
  for (DrawItems::Index index = 0; index < drawn.items().size(); ++index) {
    const Sphere& bound = drawn.bounds()[index];
    if (drawn[index].layer == 0 || !drawn[index].model ||
        glm::distance(bound.centre, place) > bound.radius + reach)
      continue;
    Node& node = *scene.node(drawn[index].node);
    if (!hasOwnCollision(node)) near.push_back(node.as<Spatial>());
  }
  return near;
}

std::vector<Vec3> dryTriangles(const GroundPiece& piece) {
  std::vector<Vec3> corners;
  for (const parkan::TerrainFace* face : piece.faces) {
    if (face->isLiquid()) continue;
    for (const model::TerrainVertex& corner : face->corners) corners.push_back(corner.position);
  }
  return corners;
}

}  // namespace

Solid Solid::of(const Body& body) {
  return {{body.id(), 0}, body.owner()->id(), body.owner(), body.collider(), body.matter()};
}

std::vector<Solid> Solids::find() {
  std::vector<Solid> solids;
  for (const Body* body : scene_.tree().listed<Body>()) {
    if (body->active()) solids.push_back(Solid::of(*body));
  }
  std::erase_if(kept_,
                [this](const auto& kept) { return scene_.node(kept.first.first) == nullptr; });

  const Scenery terrain{.lands = scene_.ground().lands()};
  for (const Land* land : terrain.landsAmong([](const Land& /*any*/) { return true; })) {
    for (std::size_t number = 0; const auto& piece : land->mesh->pieces) {
      const Solid::Key key(land->node, number++);
      Kept& kept = kept_[key];
      if (std::exchange(kept.ground, piece) != piece) {
        kept.collider = meshCollider(scene_, dryTriangles(*piece));
      }
      if (kept.collider) solids.push_back({key, land->node, {}, kept.collider, kFixed});
    }
  }

  std::map<NodeId, std::pair<Spatial*, Body::Matter>> others;
  for (const auto& [id, unit] : scene_.ground().units()) {
    if (const assets::Design* design = unit->design()) {
      others[id] = {unit, design->isMobile() ? kMobile : kFixed};
    }
  }
  for (const Driver* driver : scene_.tree().listed<Driver>()) {
    if (Spatial* driven = driver->owner()) others[driven->id()] = {driven, kMobile};
  }
  for (const Character* character : scene_.tree().listed<Character>()) {
    Spatial* const owner = character->owner();
    if (owner == nullptr || !character->enabled()) continue;
    others.erase(owner->id());
    if (!hasOwnBody(*owner))
      solids.push_back({{character->id(), 0}, owner->id(), owner, character->collider(), kMobile});
    for (Spatial* near : drawnNear(scene_, *character)) others[near->id()] = {near, kUnderfoot};
  }
  for (const auto& [id, other] : others) {
    const auto [node, matter] = other;
    const bool mobile = matter == kMobile;
    if (!node->shown() || hasOwnBody(*node)) continue;
    Kept& kept = kept_[{id, 0}];
    const bool moved = std::exchange(kept.world, node->world()) != node->world();
    const Vec3 scale = moved ? placeOf(*node).scale : kept.scale;
    const std::size_t stamp = geometryStamp(*node) + (mobile ? 1 : 0);
    if (std::exchange(kept.stamp, stamp) != stamp || scalesDiffer(scale, kept.scale)) {
      kept.scale = scale;
      kept.collider =
          fitCollider(*node, mobile ? Collider::Kind::Box : Collider::Kind::Mesh, scale);
    }
    if (kept.collider) solids.push_back({{id, 0}, id, node, kept.collider, matter});
  }
  return solids;
}

}  // namespace hangar
