#include "mission/rules/copies.hpp"

#include <algorithm>
#include <unordered_set>

#include "mission/editing/edits.hpp"
#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/nodes/trigger.hpp"
#include "mission/rules/hosts.hpp"
#include "mission/rules/tree_rules.hpp"
#include "scene/ids.hpp"

namespace hangar {
namespace {

using Ids = std::unordered_set<NodeId>;

Result<> makeObjectNew(Transaction& edit, const MissionObject& object, const Ids& copies) {
  HANGAR_TRY(edit.set(object.id(), "order", MissionObject::kNew));
  HANGAR_TRY(edit.set(object.id(), "number", 0));
  if (!object.displaced() || copies.contains(object.hostId())) return {};
  HANGAR_TRY(edit.set(object.id(), "host", NodeRef{}));  // The copy is now on the ground.
  return stepOutOfHost(edit, object);
}

Result<> makeClanNew(Transaction& edit, const Clan& clan, const Ids& copies) {
  HANGAR_TRY(edit.set(clan.id(), "order", Clan::kNew));
  for (const Clan* other : edit.scene().tree().listed<Clan>()) {
    if (copies.contains(other->id())) continue;
    HANGAR_TRY(setStance(edit, *other, clan, clan.stanceTowards(other->id())));
  }
  return {};
}

/// Redirects a pasted clause's reference to this scene's node of the same type and name; 0 if none.
NodeId namesakeForClause(Scene& scene, const Node& named, std::span<const NodePtr> pasted) {
  bool byClause = false;
  for (const NodePtr& top : pasted) {
    top->forEach([&](const Node& node) {
      byClause = byClause || (node.as<Clause>() != nullptr &&
                              std::ranges::contains(idsNamedBy(node), named.id()));
    });
  }
  if (!byClause) return 0;
  const Offer offer = offerOfType(scene, named.type().name);
  const auto found =
      std::ranges::find(offer.choices, verbatim(named.name()), &Offer::Choice::label);
  return found != offer.choices.end() ? found->value : 0;
}

}  // namespace

Result<NodeId> counterpartInMission(Transaction& edit, const Node& named,
                                    std::span<const NodePtr> pasted) {
  const auto* foreign = named.as<Clan>();
  if (foreign == nullptr) return namesakeForClause(edit.scene(), named, pasted);
  Scene& scene = edit.scene();
  for (const Clan* clan : scene.tree().listed<Clan>()) {
    if (equalIgnoringCase(clan->name(), foreign->name())) return clan->id();
  }
  bool hasMission = Mission::of(scene) != nullptr;
  const MissionObject* owned = nullptr;
  for (const NodePtr& top : pasted) {
    top->forEach([&](const Node& node) {
      hasMission = hasMission || node.as<Mission>() != nullptr;
      const auto* object = node.as<MissionObject>();
      if (object != nullptr && object->ownerId() == foreign->id()) owned = object;
    });
  }
  if (!hasMission || owned == nullptr) return 0;

  // The clan's script is not copied, since it refers to another mission.
  const NodePtr clan = HANGAR_TRY(newClan(scene, foreign->name(), owned->local().position));
  for (const std::string_view name : {"kind", "minds"}) {
    HANGAR_TRY(clan->set(name, foreign->get(**Clan::nodeType().property(name))));
  }
  const Place place = placeForNewClan(scene);
  HANGAR_TRY(edit.place(clan, place.parent, place.index));
  Document::of(scene).noted.emit(
      tr("The clan \"{}\" was added, since it owns what was pasted.", clan->name()));
  return clan->id();
}

Result<> makeCopiesNew(Transaction& edit, std::span<Node* const> copies) {
  const auto isMission = [](const Node* node) { return node->as<Mission>() != nullptr; };
  const auto brought = std::ranges::count_if(copies, isMission);
  if (brought == 1 && edit.scene().tree().listed<Mission>().size() == 1) return {};

  Ids ids;
  for (const Node* copy : copies) ids.insert(copy->id());
  for (const Node* copy : copies) {
    if (copy->tree() == nullptr) continue;
    if (const auto* object = copy->as<MissionObject>()) {
      HANGAR_TRY(makeObjectNew(edit, *object, ids));
    } else if (const auto* clan = copy->as<Clan>()) {
      HANGAR_TRY(makeClanNew(edit, *clan, ids));
    } else if (copy->as<Region>() != nullptr) {
      HANGAR_TRY(edit.set(copy->id(), "order", Region::kNew));
      HANGAR_TRY(edit.set(copy->id(), "number", Region::kUnnumbered));
    } else if (copy->as<Objective>() != nullptr || copy->as<BriefingShot>() != nullptr) {
      HANGAR_TRY(edit.set(copy->id(), "order", Objective::kNew));
    } else if (isMission(copy)) {
      HANGAR_TRY(edit.remove(copy->id()));
    }
  }
  return {};
}

}  // namespace hangar
