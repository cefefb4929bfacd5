#include "mission/rules/completion.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "editor/document/reparenting.hpp"
#include "mission/rules/hosts.hpp"
#include "mission/rules/logic_rules.hpp"
#include "mission/rules/numbers.hpp"
#include "scene/nodes/prefab.hpp"

namespace hangar {
namespace {

using Ids = std::unordered_set<NodeId>;
/// Ordered by id, so that a step's follow-up edits are deterministic.
using Objects = std::map<NodeId, MissionObject*>;

bool isOrIsBelow(const Node* node, const Ids& ids) {
  for (; node != nullptr; node = node->parent()) {
    if (ids.contains(node->id())) return true;
  }
  return false;
}

/// Summarises what a transaction did to the nodes that are in the scene after it.
class StepChanges {
 public:
  explicit StepChanges(Transaction& edit) : scene_(edit.scene()) {
    for (const Edit& each : edit.edits()) {
      if (const auto* place = std::get_if<PlaceEdit>(&each)) note(*place);
      if (const auto* set = std::get_if<PropertyEdit>(&each)) note(*set);
    }
  }

  /// The objects at and below the nodes that the transaction placed.
  Objects placed() const { return objectsWithin(placed_); }

  /// The nodes that were added to the scene, not merely moved within it.
  std::vector<const Node*> arrivals() const {
    std::vector<const Node*> found;
    for (const NodeId id : entered_) {
      if (const Node* top = scene_.node(id)) gatherArrivals(*top, found);
    }
    return found;
  }

  /// The units that the transaction moved without their hosts.
  std::vector<const MissionObject*> movedOut() const {
    std::vector<const MissionObject*> units;
    for (const auto& [id, unit] : objectsWithin(transformed_)) {
      if (!unit->displaced() || newHosts.contains(id) || isOrIsBelow(unit, placed_)) continue;
      const bool moved = shifted_.contains(id) || isOrIsBelow(unit->parent(), transformed_);
      if (moved && !isOrIsBelow(unit->host(), transformed_)) units.push_back(unit);
    }
    return units;
  }

  Objects newOwners;
  Objects newHosts;
  Objects newSettings;

 private:
  void note(const PlaceEdit& place) {
    if (!place.inScene) return;
    if (placed_.insert(place.node->id()).second && !place.other) entered_.insert(place.node->id());
  }

  void note(const PropertyEdit& set) {
    Node* const node = scene_.node(set.node);
    if (node == nullptr || node->get(*set.property) == set.other) return;
    const std::string_view name = set.property->name;
    if (name == "position") shifted_.insert(set.node);
    if (name == "position" || name == "rotation" || name == "scale") transformed_.insert(set.node);
    auto* const object = node->as<MissionObject>();
    if (object == nullptr) return;
    if (name == "owner") newOwners[set.node] = object;
    if (name == "host") newHosts[set.node] = object;
    if (std::ranges::contains(kSettings, name, &ObjectSetting::name))
      newSettings[set.node] = object;
  }

  Objects objectsWithin(const Ids& tops) const {
    Objects objects;
    for (const NodeId id : tops) {
      Node* const top = scene_.node(id);
      if (top == nullptr || isOrIsBelow(top->parent(), tops)) continue;
      top->forEach([&](Node& node) {
        if (auto* object = node.as<MissionObject>()) objects[node.id()] = object;
      });
    }
    return objects;
  }

  void gatherArrivals(const Node& node, std::vector<const Node*>& found) const {
    found.push_back(&node);
    for (const NodePtr& child : node.children()) {
      if (!placed_.contains(child->id())) gatherArrivals(*child, found);
    }
  }

  const Scene& scene_;
  Ids placed_;
  Ids entered_;
  Ids transformed_;
  Ids shifted_;
};

/// An object below a clan belongs to that clan. So changing an object's owner reparents it, and
/// reparenting it changes its owner.
Result<> alignOwners(Transaction& edit, const StepChanges& step) {
  Objects placed = step.placed();
  for (const auto& [id, object] : step.newOwners) {
    const Clan* above = Clan::above(*object);
    const Clan* owner = object->owner();
    const bool inOwnGroup = above == nullptr && object->parent()->parent() != nullptr;
    if (object->isScenery() || above == owner || inOwnGroup) continue;
    Node& parent = *edit.scene().node(owner != nullptr ? owner->id() : 0);
    HANGAR_TRY(reparent(edit, *object, parent));
    object->forEach([&](Node& node) {
      if (auto* carried = node.as<MissionObject>()) placed[node.id()] = carried;
    });
  }
  for (const auto& [id, object] : placed) {
    const Clan* above = Clan::above(*object);
    if (above == nullptr || object->isScenery() || above == object->owner()) continue;
    HANGAR_TRY(edit.set(id, "owner", NodeRef{above->id()}));
  }
  return {};
}

/// A prefab stores no clans, so a new instance's units go to the first clan.
Result<> adoptFromPrefabs(Transaction& edit, const StepChanges& step) {
  const std::vector<Clan*> clans = edit.scene().tree().listed<Clan>();
  for (const auto& [id, object] : step.placed()) {
    const bool isStray = !object->isScenery() && object->owner() == nullptr;
    if (isStray && !clans.empty() && Prefab::around(*object) != nullptr)
      HANGAR_TRY(edit.set(id, "owner", NodeRef{clans.front()->id()}));
  }
  return {};
}

Result<> takeNewHost(Transaction& edit, const MissionObject& unit) {
  if (unit.hostId() == 0) return unit.evicted() ? stepOutOfHost(edit, unit) : Result<>();
  if (unit.host() == nullptr) {
    return fail(Fault::BadRequest, "only a unit can start in something, and only in a building");
  }
  return unit.hostVertex() == MissionObject::kNoVertex ? edit.set(unit.id(), "hostVertex", 0)
                                                       : Result<>();
}

Result<> keepInRange(Transaction& edit, const MissionObject& object) {
  const Settings allowed = withinRange(object.record().get(), object.settings());
  for (std::size_t index = 0; index < kSettings.size(); ++index) {
    const ObjectSetting& setting = kSettings[index];
    HANGAR_TRY(edit.set(object.id(), setting.name, valueOf(setting, allowed[index])));
  }
  return {};
}

}  // namespace

Result<> completeInMission(Transaction& edit) {
  const StepChanges step(edit);
  for (const MissionObject* unit : step.movedOut()) HANGAR_TRY(leaveHost(edit, *unit));
  for (const auto& [id, unit] : step.newHosts) HANGAR_TRY(takeNewHost(edit, *unit));
  for (const auto& [id, object] : step.newSettings) HANGAR_TRY(keepInRange(edit, *object));
  HANGAR_TRY(alignOwners(edit, step));
  HANGAR_TRY(adoptFromPrefabs(edit, step));
  const std::vector<const Node*> arrivals = step.arrivals();
  if (std::ranges::any_of(arrivals, [](const Node* node) { return needsTexts(*node); }))
    HANGAR_TRY(adoptTexts(edit));
  HANGAR_TRY(followRenames(edit));
  return giveNumbers(edit, arrivals);
}

}  // namespace hangar
