#include "mission/play/roster.hpp"

#include <algorithm>

#include "assets/library.hpp"
#include "core/limits.hpp"
#include "mission/file/import.hpp"
#include "mission/nodes/mission.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {

using Record = parkan::MissionObject;

Roster::Roster(Scene& scene) : scene_(scene), lastNumber_(Mission::of(scene)->lastNumber()) {
  for (const MissionObject* object : scene.tree().listed<MissionObject>()) {
    if (!object->isScenery()) objects_.emplace(object->logicalId(), object->id());
  }
  for (const Clan* each : scene.tree().listed<Clan>()) clans_.push_back(each->id());
}

MissionObject* Roster::object(std::uint32_t id) const {
  const auto found = objects_.find(id);
  Node* node = found != objects_.end() ? scene_.node(found->second) : nullptr;
  return node != nullptr ? node->as<MissionObject>() : nullptr;
}

Clan* Roster::clan(std::uint32_t number) const {
  Node* node = number < clans_.size() ? scene_.node(clans_[number]) : nullptr;
  return node != nullptr ? node->as<Clan>() : nullptr;
}

std::uint32_t Roster::ownerOf(std::uint32_t id) const {
  const MissionObject* found = object(id);
  if (found == nullptr) return objects_.contains(id) ? kDestroyed : kError;
  const auto owner = std::ranges::find(clans_, found->ownerId());
  return owner != clans_.end() ? static_cast<std::uint32_t>(owner - clans_.begin()) : kError;
}

std::vector<const MissionObject*> Roster::ownedBy(std::uint32_t clan) const {
  std::vector<const MissionObject*> owned;
  for (const auto& [id, node] : objects_) {
    if (clan < clans_.size() && ownerOf(id) == clan) owned.push_back(object(id));
  }
  return owned;
}

std::uint32_t Roster::freeMindsOf(std::uint32_t number) const {
  if (clan(number) == nullptr) return 0;
  const auto units =
      std::ranges::count(ownedBy(number), parkan::ObjectKind::Unit, &MissionObject::kind);
  return static_cast<std::uint32_t>(std::max<std::ptrdiff_t>(clan(number)->minds() - units, 0));
}

std::vector<std::uint32_t> Roster::ids() const {
  std::vector<std::uint32_t> all;
  all.reserve(objects_.size());
  for (const auto& [id, node] : objects_) all.push_back(id);
  return all;
}

Result<> Roster::create(const std::string& ref, bool isBuilding, std::uint32_t owner, Vec2 place,
                        float heading) {
  if (clan(owner) == nullptr)
    return fail(Fault::Missing, "there is no clan {} to create for", owner);
  if (!isBuilding && freeMindsOf(owner) == 0)
    return fail(Fault::OverLimit, "{} has no free mind for a new unit", clan(owner)->name());
  if (std::cmp_greater(lastNumber_ - Mission::of(scene_)->lastNumber(), limits::kSpawnedNodes)) {
    return fail(Fault::OverLimit, "scripts can create at most {}",
                counted(limits::kSpawnedNodes, "object"));
  }
  const auto model = scene_.library().unit(ref);
  const std::string install = assets::installOf(Mission::of(scene_)->source());
  const float clearance = model->value && !isBuilding ? clearanceOf(*model->value) : 0;
  Record record{
      .kind = isBuilding ? parkan::ObjectKind::Building : parkan::ObjectKind::Unit,
      .resource = assets::storedPathOf(ref, install),
      .id = static_cast<std::uint32_t>(++lastNumber_) | (isBuilding ? Record::kNotAUnit : 0),
      .position = {place, scene_.ground().heightsAt(place).ground.value_or(0) + clearance},
      .angles = {0, 0, heading}};
  const std::uint32_t role = model->value ? model->value->design->assembly.typeWord
                             : isBuilding ? Record::kNotAUnit
                                          : 0x01000000;
  record.properties.push_back({parkan::ObjectProperty::Type::Integer, {role, role, role}, "Type"});
  const NodePtr node = HANGAR_TRY(importObject(record, 0, install));
  HANGAR_TRY(node->set("asset", ref));  // A design of the project has no path in the install.
  HANGAR_TRY(node->set("owner", NodeRef{clans_[owner]}));
  HANGAR_TRY(scene_.canAdd(*node, *clan(owner)));
  clan(owner)->add(node);
  objects_[record.id] = node->id();
  return {};
}

}  // namespace hangar
