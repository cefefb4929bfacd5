#include "scene/mission/mission_object.hpp"

#include <algorithm>

#include "model/shape.hpp"
#include "node/node_type.hpp"
#include "scene/ground.hpp"
#include "scene/mission/clan.hpp"
#include "scene/mission/mission.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;

constexpr int kBadgeCount = 8;

}  // namespace

/// A clan's badge goes by its place among the clans, which any edit of the tree can change.
class MissionObject::Badges : public SceneExtension {
 public:
  int of(const Clan& clan) const {
    return static_cast<int>(std::ranges::find(clans_, &clan) - clans_.begin());
  }

  void beforeRender(Scene& scene) override {
    const std::vector<Clan*> clans = scene.tree().listed<Clan>();
    if (std::exchange(clans_, clans) == clans) return;
    for (MissionObject* object : scene.tree().listed<MissionObject>()) object->refresh();
    scene.touch();
  }

 private:
  std::vector<Clan*> clans_;  ///< Only compared.
};

const NodeType& MissionObject::nodeType() {
  static const NodeType kType = [] {
    NodeType type = NodeType::of<MissionObject>({
        .name = "MissionObject",
        .icon = "package",
        .base = &Unit::nodeType(),
        .properties = withRecord({field<&MissionObject::keepHeight_>(
            "keepHeight",
            {.help = "A building keeps this height, instead of taking that of the ground."})}),
    });
    // Its owner chooses the badge.
    std::ranges::find(type.properties, "clan", &Property::name)->hints.hidden = true;
    return type;
  }();
  return kType;
}

std::string MissionObject::labelOf(const Record& object) {
  if (!object.name.empty()) return object.name;
  const std::string file = object.resource.substr(object.resource.find_last_of("\\/") + 1);
  return object.isScenery() ? file : file.substr(0, file.rfind('.'));
}

Transform MissionObject::storedPlace() const {
  Transform place = local();
  if (const Spatial* space = spaceOf(parent()); space != nullptr && space->world() != Mat4(1)) {
    place.rotation = glm::normalize(place.rotation);
    place = Transform::nearestTo(space->world() * place.matrix(), place.scale);
    // The trip through a group's space must not count as an edit.
    const Transform loaded = record().get().transform();
    if (glm::distance(place.position, loaded.position) < 1e-3F) place.position = loaded.position;
    if (glm::distance(place.scale, loaded.scale) < 1e-5F) place.scale = loaded.scale;
  }
  if (evicted()) place.position.z = world()[3].z;
  return place;
}

std::optional<std::uint32_t> MissionObject::typeWord() const {
  if (design() == nullptr || design()->assembly.typeWord == 0) return std::nullopt;
  return design()->assembly.typeWord;
}

std::uint32_t MissionObject::role() const {
  const auto& properties = record().get().properties;
  const auto stored = std::ranges::find(properties, "Type", &parkan::ObjectProperty::name);
  return typeWord().value_or(stored != properties.end() ? stored->words[0] : 0);
}

bool MissionObject::wasLoadedWith(const Mission& mission) const {
  const auto& loaded = mission.loadedObjects();
  return order() != kNew && std::cmp_less(order(), loaded.size()) &&
         loaded[order()].id == record().get().id;
}

bool MissionObject::moved() const {
  const Spatial* space = spaceOf(parent());
  return local().position != record().get().transform().position ||
         (space != nullptr && space->local() != Transform{});
}

bool MissionObject::isDuplicate() const {
  return order() == kNew || std::ranges::any_of(tree()->listed<MissionObject>(), [&](auto* other) {
           return other->order() == order() && other->id() < id();
         });
}

const MissionObject* MissionObject::host() const {
  const Record& own = record().get();
  if (own.host == Record::kNone || own.kind != ObjectKind::Unit || tree() == nullptr)
    return nullptr;
  if (moved() || isDuplicate()) return nullptr;
  for (const MissionObject* other : tree()->listed<MissionObject>()) {
    const Record& building = other->record().get();
    if (building.kind == ObjectKind::Building && building.id == own.host && !other->isDuplicate()) {
      return other;
    }
  }
  return nullptr;
}

bool MissionObject::leftHost() const {
  const Record& own = record().get();
  if (own.host == Record::kNone || own.kind != ObjectKind::Unit || scene() == nullptr) return false;
  if (moved() || isDuplicate()) return true;
  // A host that the file never had is left as it is.
  const Mission* mission = Mission::of(*scene());
  return host() == nullptr && mission != nullptr &&
         std::ranges::any_of(mission->loadedObjects(), [&](const Mission::LoadedObject& loaded) {
           return loaded.kind == ObjectKind::Building && loaded.id == own.host;
         });
}

void MissionObject::describe(DrawItem& item, assets::Library& library) const {
  Unit::describe(item, library);
  const Clan* clan = Clan::owning(*this);
  item.clan = (clan != nullptr ? scene()->extension<Badges>().of(*clan)
                               : std::max(record().get().owner, 0)) %
              kBadgeCount;
}

Unit::Footing MissionObject::footing() const {
  // An evicted unit has no footprint to level, but this has it placed anew when the ground changes.
  const bool isBuilding = record().get().kind == ObjectKind::Building;
  return {.levelled = (isBuilding && !keepHeight_) || evicted(),
          .host = host(),
          .vertex = record().get().hostVertex};
}

Mat4 MissionObject::shownAt(const Mat4& stored) {
  Mat4 shown = Unit::shownAt(stored);
  if (liveScene() == nullptr || !evicted()) return shown;
  if (const auto ground = liveScene()->ground().heightsAt(shown[3]).ground) {
    const assets::Model* model = assets::valueOf(ownItem()->asset);
    shown[3].z = *ground + (model != nullptr ? clearanceOf(*model) : 0);
  }
  return shown;
}

float clearanceOf(const assets::Model& model) {
  const Box box = restingBoxOf(model.data);
  return box.empty() ? 0 : -box.min.z;
}

std::string spellId(std::uint32_t id) {
  return (id & Record::kNotAUnit) != 0 ? text("0x{:08X}", id) : std::to_string(id);
}

}  // namespace hangar
