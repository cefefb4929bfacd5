#include "mission/rules/tree_rules.hpp"

#include <algorithm>
#include <set>

#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"

namespace hangar {
namespace {

/// Applies `rule` to `top` and its descendants, and returns the first error.
Result<> checkEach(const Node& top, const auto& rule) {
  HANGAR_TRY(rule(top));
  for (const NodePtr& child : top.children()) HANGAR_TRY(checkEach(*child, rule));
  return {};
}

bool isOfMission(const Node& node) {
  return node.as<MissionObject>() != nullptr || node.as<Marker>() != nullptr ||
         node.as<Region>() != nullptr;
}

}  // namespace

Result<> mayMoveInMission(const Node& node, const Node& parent) {
  if (parent.as<Mission>() != nullptr) {
    return fail(Fault::BadRequest, "\"{}\" holds no other nodes", parent.name());
  }
  if (node.as<RegionCorner>() != nullptr && parent.as<Region>() == nullptr) {
    return fail(Fault::BadRequest, "a corner stays in a region");
  }
  const Clan* const clan = Clan::above(parent);
  return checkEach(node, [&](const Node& each) -> Result<> {
    if (each.as<Clan>() != nullptr || each.as<Mission>() != nullptr) {
      if (parent.parent() == nullptr) return {};
      return fail(Fault::BadRequest, "\"{}\" stays at the top level", each.name());
    }
    if (each.as<ClanBase>() == nullptr && each.as<Zone>() == nullptr) return {};
    const Clan* const own = Clan::above(each);
    if (own == clan || (own != nullptr && own->isWithin(node))) return {};
    if (clan != nullptr && (own == nullptr || each.as<Zone>() != nullptr)) return {};
    return fail(Fault::BadRequest, "\"{}\" stays with its clan", each.name());
  });
}

Result<> mayTakeFromMission(const Node& node) {
  return checkEach(node, [](const Node& each) -> Result<> {
    const auto* mission = each.as<Mission>();
    if (mission == nullptr || mission != Mission::of(*mission->scene())) return {};
    return fail(Fault::BadRequest, "\"{}\" makes this scene a mission, and there is always one",
                each.name());
  });
}

Place placeForNewClan(Scene& scene) {
  Place place;
  for (const NodePtr& top : scene.root().children()) {
    if (top->as<Clan>() != nullptr) place.index = top->indexInParent() + 1;
  }
  return place;
}

std::optional<Place> placeInMission(Scene& scene, const Node& node, std::optional<Place> former,
                                    bool returns) {
  // Scripts refer to a clan by its index, so a new clan goes last.
  if (node.as<Clan>() != nullptr) return returns && former ? *former : placeForNewClan(scene);

  bool holdsAny = false;
  std::set<NodeId> owners;
  node.forEach([&](const Node& each) {
    holdsAny = holdsAny || isOfMission(each);
    const auto* object = each.as<MissionObject>();
    if (object != nullptr && !object->isScenery()) owners.insert(object->ownerId());
  });
  if (!holdsAny) return std::nullopt;
  if (former) {
    const Node& parent = *scene.node(former->parent);
    const Clan* clan = Clan::above(parent);
    const bool keepsOwners =
        clan == nullptr || owners.empty() || owners == std::set<NodeId>{clan->id()};
    if (keepsOwners && mayMoveInMission(node, parent)) return former;
  }
  for (const NodePtr& top : scene.root().children()) {
    const auto* clan = top->as<Clan>();
    if (clan == nullptr) continue;
    const bool takesZone = node.as<Zone>() != nullptr && clan->kind() == parkan::ClanType::Wildlife;
    if (owners == std::set<NodeId>{clan->id()} || (owners.empty() && takesZone)) {
      return Place{clan->id()};
    }
  }
  return Place{};
}

}  // namespace hangar
