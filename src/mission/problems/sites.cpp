#include "mission/problems/sites.hpp"

#include <algorithm>
#include <cmath>

#include "parkan/unit/assembly.hpp"

namespace hangar {
namespace {

using Ring = std::vector<Vec3>;

/// The steepest slope across a building's footprint that the game's build menu allows.
constexpr float kSteepestDegrees = 28;

struct ObjectSite {
  const MissionObject* node;
  parkan::ObjectKind kind;
  bool changed;  ///< New, moved or turned, or the mission has another map.
  Vec2 position;
  Ring ring;  ///< A building's outer footprint, in world space.
};

std::vector<ObjectSite> objectSitesOf(const MissionDraft& draft) {
  std::vector<ObjectSite> all;
  for (std::size_t index = 0; index < draft.objects.size(); ++index) {
    const MissionObject& node = *draft.objects[index];
    const parkan::MissionObject& object = draft.mission.objects[index];
    if (node.host() != nullptr) continue;
    const Transform place = object.transform();
    ObjectSite& site = all.emplace_back(&node, object.kind,
                                        draft.hasOtherMap || index >= draft.firstNewObject ||
                                            place != node.record().get().transform(),
                                        place.position, Ring{});
    if (node.design() == nullptr || node.design()->footprint.outer.empty()) continue;
    for (const Vec3 corner : node.design()->footprint.outer.front()) {
      site.ring.push_back(transformPoint(place.matrix(), corner));
    }
  }
  return all;
}

bool overlap(const Ring& a, const Ring& b) {
  const auto reachesInto = [](const Ring& ring, const Ring& other) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      // Also test points along each side, since rings can cross with no corner inside the other.
      for (const float share : {0.0F, 0.25F, 0.5F, 0.75F}) {
        if (encloses(other, glm::mix(ring[i], ring[(i + 1) % ring.size()], share))) return true;
      }
    }
    return false;
  };
  return a == b || reachesInto(a, b) || reachesInto(b, a);
}

float slopeDegrees(const Ring& ring, const Ground& ground) {
  Vec3 lowest(0, 0, INFINITY);
  Vec3 highest(0, 0, -INFINITY);
  for (const Vec2 corner : ring) {
    const Vec3 point(corner, ground.heightsAt(corner).ground.value_or(0));
    if (point.z < lowest.z) lowest = point;
    if (point.z > highest.z) highest = point;
  }
  return glm::degrees(std::atan2(highest.z - lowest.z, glm::length(Vec2(highest - lowest))));
}

std::string buildingProblem(const ObjectSite& building, const std::vector<ObjectSite>& all,
                            const Ground& ground) {
  const auto isBridge = [](const ObjectSite& each) {
    return each.node->role() == parkan::Assembly::kBridgeHalf;
  };
  if (isBridge(building)) {
    const auto halves = std::ranges::count_if(
        all, [&](const ObjectSite& each) { return each.changed && isBridge(each); });
    return halves % 2 == 0 ? "" : tr("Is half of a bridge: place both halves together");
  }
  if (building.ring.empty()) return {};
  for (const ObjectSite& other : all) {
    if (&other != &building && !other.ring.empty() && overlap(building.ring, other.ring)) {
      return tr("Overlaps {}, and the game may refuse to create one of them", other.node->name());
    }
  }
  const float slope = slopeDegrees(building.ring, ground);
  if (slope <= kSteepestDegrees) return {};
  return tr("Stands on a slope of {:.0f}°; the game builds on at most {}°", slope,
            kSteepestDegrees);
}

/// A unit in a building's footprint is never buried, since a floor may lie below the ground.
bool isBuried(const ObjectSite& unit, const std::vector<ObjectSite>& all, const Ground& ground) {
  const Vec3 origin = unit.node->storedPlace().position;
  constexpr float kSlack = 0.25F;
  if (origin.z >= ground.heightsAt(origin).ground.value_or(origin.z) - kSlack) return false;
  return std::ranges::none_of(all, [&](const ObjectSite& other) {
    return !other.ring.empty() && encloses(other.ring, origin);
  });
}

std::string unitProblem(const ObjectSite& unit, const std::vector<ObjectSite>& all,
                        const Ground& ground, std::span<const parkan::Areal> areals) {
  if (isBuried(unit, all, ground)) return tr("Is under the ground");
  if (!unit.changed || unit.node->isFlyer()) return {};
  const parkan::TerrainFace* face = ground.heightsAt(unit.position).groundFace;
  if ((face->flags & parkan::TerrainFace::kBed) != 0) {
    return tr("Is over water or lava, whose bed kills a unit that touches it");
  }
  const parkan::Areal* areal = parkan::arealAt(areals, unit.position);
  return areal == nullptr || areal->walkable ? "" : tr("Is on ground that only a flyer can leave");
}

}  // namespace

void checkSites(std::vector<MissionProblem>& problems, const MissionDraft& draft,
                const Ground& ground, std::span<const parkan::Areal> areals) {
  if (ground.land() == nullptr) return;
  const auto offTheMap = [&](Vec2 point) { return !ground.heightsAt(point).ground; };
  const std::vector<ObjectSite> all = objectSitesOf(draft);
  for (const ObjectSite& site : all) {
    std::string message;
    if (offTheMap(site.position)) {
      message = tr("Is off the map");
    } else if (std::ranges::any_of(site.ring, offTheMap)) {
      message = tr("Its footprint is partly off the map, so the game cannot place it");
    } else if (site.changed && site.kind == parkan::ObjectKind::Building) {
      message = buildingProblem(site, all, ground);
    } else if (site.kind == parkan::ObjectKind::Unit) {
      message = unitProblem(site, all, ground, areals);
    }
    if (!message.empty()) problems.push_back({site.node->id(), std::move(message)});
  }
}

}  // namespace hangar
