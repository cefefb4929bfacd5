#include "mission/logic/things.hpp"

#include <set>

#include "mission/file/texts.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "mission/nodes/objective.hpp"

namespace hangar {
namespace {

using logic::Role;
using Number = std::optional<std::uint32_t>;

class Namer {
 public:
  explicit Namer(const Scene& scene) : nextKey_(scene.nextId()) {}

  void add(const Node& node, std::uint32_t number, Number former) {
    const Role role = *roleOf(node);
    names.add({role, node.name(), node.id(), number, former});
    taken_.emplace(role, node.name());
    if (former) kept_.emplace(role, *former);
  }

  /// Call this only after `add` has been called for every existing node.
  void addIfDeleted(Role role, const std::string& name, std::uint32_t former) {
    if (!kept_.emplace(role, former).second) return;
    names.add(
        {role, taken_.contains({role, name}) ? name + " (deleted)" : name, nextKey_++, {}, former});
  }

  logic::Names names;

 private:
  NodeId nextKey_;
  std::set<std::pair<Role, std::string>> taken_;
  std::set<std::pair<Role, std::uint32_t>> kept_;
};

Number loadedNumber(int order, std::uint32_t number) {
  return order >= 0 ? Number(number) : Number();
}

}  // namespace

std::optional<Role> roleOf(const Node& node) {
  if (const auto* object = node.as<MissionObject>(); object != nullptr && !object->isScenery())
    return Role::Object;
  if (node.as<Region>() != nullptr) return Role::Region;
  if (node.as<Clan>() != nullptr) return Role::Clan;
  if (node.as<Objective>() != nullptr) return Role::Objective;
  return std::nullopt;
}

logic::Names namesIn(Scene& scene, const parkan::Mission* loaded) {
  Namer namer(scene);
  for (const MissionObject* object : scene.tree().listed<MissionObject>()) {
    if (!object->isScenery())
      namer.add(*object, object->logicalId(),
                loadedNumber(object->order(), object->record().get().id));
  }
  for (const Region* region : scene.tree().listed<Region>()) {
    namer.add(*region, region->number(), loadedNumber(region->order(), region->record().get().id));
  }
  for (std::uint32_t number = 0; const Clan* clan : scene.tree().listed<Clan>()) {
    namer.add(*clan, number++, loadedNumber(clan->order(), clan->order()));
  }
  for (std::uint32_t number = 0; const Objective* objective : Objective::allIn(scene)) {
    namer.add(*objective, number++, loadedNumber(objective->order(), objective->order()));
  }
  if (loaded == nullptr) return std::move(namer.names);

  for (const parkan::MissionObject& object : loaded->objects) {
    if (!object.isScenery())
      namer.addIfDeleted(Role::Object, MissionObject::labelOf(object), object.id);
  }
  for (const parkan::Region& region : loaded->regions)
    namer.addIfDeleted(Role::Region, text("Region {}", region.id), region.id);
  for (std::uint32_t number = 0; const parkan::Clan& clan : loaded->clans)
    namer.addIfDeleted(Role::Clan, clan.name, number++);
  for (std::uint32_t number = 0;
       const ObjectiveLine& line : objectivesIn(Mission::of(scene)->configFile())) {
    namer.addIfDeleted(Role::Objective, line.words, number++);
  }
  return std::move(namer.names);
}

}  // namespace hangar
