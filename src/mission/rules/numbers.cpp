#include "mission/rules/numbers.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"

namespace hangar {
namespace {

using Arrived = std::set<const Node*>;

Result<> numberObjects(Transaction& edit, const Mission& mission, const Arrived& arrived) {
  std::vector<const MissionObject*> waiting;
  std::set<int> taken{0};
  int last = mission.lastNumber();
  for (const MissionObject* object : edit.scene().tree().listed<MissionObject>()) {
    last = std::max(last, numberIn(object->logicalId()));
    if (object->needsNumber() && (arrived.contains(object) || object->number() == 0)) {
      waiting.push_back(object);
    } else {
      taken.insert(numberIn(object->logicalId()));
    }
  }
  for (const MissionObject* object : waiting) {
    if (taken.insert(object->number()).second) continue;
    if (last >= std::numeric_limits<int>::max() - 1) {
      return fail(Fault::OverLimit, "the mission has no id left for \"{}\"", object->name());
    }
    HANGAR_TRY(edit.set(object->id(), "number", ++last));
  }
  return edit.set(mission.id(), "lastNumber", last);
}

/// The game expects region numbers without gaps, so a deleted new region's number is reused.
Result<> numberRegions(Transaction& edit, const Mission& mission, const Arrived& arrived) {
  std::vector<const Region*> waiting;
  std::set<int> taken{Region::kUnnumbered};
  for (const Region* region : edit.scene().tree().listed<Region>()) {
    if (region->isNew() && (arrived.contains(region) || region->number() == Region::kUnnumbered)) {
      waiting.push_back(region);
    } else {
      taken.insert(region->number());
    }
  }
  std::erase_if(waiting,
                [&](const Region* region) { return taken.insert(region->number()).second; });
  int next = mission.loadedRegions();
  for (const Region* region : waiting) {
    while (!taken.insert(next).second) ++next;
    HANGAR_TRY(edit.set(region->id(), "number", next));
  }
  return {};
}

}  // namespace

Result<> giveNumbers(Transaction& edit, std::span<const Node* const> arrivals) {
  Arrived arrived;
  for (const Node* node : arrivals) {
    if (node->as<MissionObject>() != nullptr || node->as<Region>() != nullptr ||
        node->as<Mission>() != nullptr) {
      arrived.insert(node);
    }
  }
  const Mission* mission = arrived.empty() ? nullptr : Mission::of(edit.scene());
  if (mission == nullptr) return {};
  HANGAR_TRY(numberObjects(edit, *mission, arrived));
  return numberRegions(edit, *mission, arrived);
}

}  // namespace hangar
