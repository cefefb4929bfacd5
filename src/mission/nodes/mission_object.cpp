#include "mission/nodes/mission_object.hpp"

#include <algorithm>

#include "assets/types/mission.hpp"
#include "mission/nodes/fields.hpp"
#include "model/shape.hpp"
#include "node/node_type.hpp"
#include "scene/ground/ground.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;

constexpr int kBadgeCount = 8;

const MissionObject& objectOf(const Node& node) { return static_cast<const MissionObject&>(node); }

std::size_t settingOf(const Property& property) {
  return std::ranges::find(kSettings, property.name, &ObjectSetting::name) - kSettings.begin();
}

std::size_t pathLengthOf(const MissionObject* building) {
  return building != nullptr && building->design() != nullptr ? building->design()->path.size() : 0;
}

Offer offerOwners(const Node& node) {
  Offer offer;
  for (const Clan* clan : node.tree()->listed<Clan>()) {
    offer.choices.push_back({static_cast<int>(clan->id()), verbatim(clan->name())});
  }
  if (objectOf(node).owner() == nullptr) {
    offer.choices.push_back({static_cast<int>(objectOf(node).ownerId()), translated("None")});
  }
  return offer;
}

Offer offerHosts(const Node& node) {
  const MissionObject& unit = objectOf(node);
  Offer offer{.choices = {{unit.host() == nullptr ? static_cast<int>(unit.hostId()) : 0,
                           translated("Nothing")}}};
  for (const MissionObject* other : node.tree()->listed<MissionObject>()) {
    if (other == unit.host() ||
        (other->kind() == ObjectKind::Building && pathLengthOf(other) > 0)) {
      offer.choices.push_back({static_cast<int>(other->id()), verbatim(other->name())});
    }
  }
  return offer;
}

Offer offerVertices(const Node& node) {
  return {.max = static_cast<float>(pathLengthOf(objectOf(node).host())) - 1};
}

template <ObjectKind kKind>
bool isA(const Node& node, const Property& /*property*/) {
  return objectOf(node).kind() == kKind;
}

}  // namespace

/// A clan's badge depends on its index among the clans, which any edit of the tree can change.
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
  std::vector<Clan*> clans_;  ///< Never dereferenced, only compared.
};

const NodeType& MissionObject::nodeType() {
  static const NodeType kType = [] {
    NodeType type = NodeType::of<MissionObject>({
        .name = "MissionObject",
        .icon = "package",
        .base = &Unit::nodeType(),
        .properties = withRecord(ownProperties()),
    });
    // Hide `clan`, since a mission object's owner decides its badge.
    std::ranges::find(type.properties, "clan", &Property::name)->hints.hidden = true;
    return type;
  }();
  return kType;
}

std::vector<Property> MissionObject::ownProperties() {
  std::vector<Property> own{
      field<&MissionObject::owner_>(
          "owner", {.help = "Dragging it onto a clan in the hierarchy does the same.",
                    .refersTo = "Clan",
                    .offer = offerOwners,
                    .applies = [](const Node& node,
                                  const Property&) { return !objectOf(node).isScenery(); }}),
      field<&MissionObject::host_>("host", {.label = "Starts in",
                                            .help = "Moving it takes it out of the building.",
                                            .refersTo = "MissionObject",
                                            .offer = offerHosts,
                                            .applies = isA<ObjectKind::Unit>}),
      field<&MissionObject::hostVertex_>(
          "hostVertex", {.label = "Path point",
                         .help = "Where in the building it starts.",
                         .offer = offerVertices,
                         .applies = [](const Node& node,
                                       const Property&) { return objectOf(node).displaced(); }}),
      field<&MissionObject::keepHeight_>(
          "keepHeight",
          {.help = "A building keeps this height, instead of taking that of the ground.",
           .applies = isA<ObjectKind::Building>}),
  };
  for (const ObjectSetting& setting : kSettings) own.push_back(propertyFor(setting));
  own.push_back(field<&MissionObject::number_>("number", {.min = 0, .hidden = true}));
  own.push_back(
      accessor<&MissionObject::keptRole, &MissionObject::keepRole>("role", {.hidden = true}));
  return own;
}

Property MissionObject::propertyFor(const ObjectSetting& setting) {
  return {.name = setting.name,
          .hints = {.help = setting.help,
                    .applies =
                        [](const Node& node, const Property& property) {
                          return propertyNamed(objectOf(node).record().get(),
                                               kSettings[settingOf(property)].stored) != nullptr;
                        }},
          .read =
              [](const Node& node, const Property& property) {
                const std::size_t index = settingOf(property);
                return valueOf(kSettings[index], objectOf(node).settings_[index]);
              },
          .write =
              [](Node& node, const Property& property, const Value& value) {
                const auto* flag = std::get_if<bool>(&value);
                static_cast<MissionObject&>(node).settings_[settingOf(property)] =
                    flag != nullptr ? static_cast<float>(*flag) : std::get<float>(value);
              }};
}

Result<> MissionObject::setSettings(const Settings& settings) {
  for (std::size_t index = 0; index < kSettings.size(); ++index) {
    HANGAR_TRY(set(kSettings[index].name, valueOf(kSettings[index], settings[index])));
  }
  return {};
}

std::string MissionObject::labelOf(const Record& object) {
  if (!object.name.empty()) return object.name;
  const std::string file = object.resource.substr(object.resource.find_last_of("\\/") + 1);
  return object.isScenery() ? file : file.substr(0, file.rfind('.'));
}

Transform MissionObject::storedPlace() const {
  Transform place = local();
  const Spatial* space = spaceOf(parent());
  const Mat4 above = space != nullptr ? space->world() : Mat4(1);
  if (above != Mat4(1) || parentInverse() != Mat3(1)) {
    place = Transform::nearestTo(above * localMatrix(), place.scale);
  }
  const Transform loaded = record().get().transform();
  if (isSamePoint(place.position, loaded.position)) place.position = loaded.position;
  if (glm::distance(place.scale, loaded.scale) < 1e-5F) place.scale = loaded.scale;
  if (evicted()) place.position.z = world()[3].z;
  return place;
}

bool MissionObject::isSwapped() const {
  return !asciiLower(asset()).ends_with(asciiLower(assets::refOf(record().get(), "")));
}

std::uint32_t MissionObject::recordedRole() const {
  const parkan::ObjectProperty* stored = propertyNamed(record().get(), "Type");
  return stored != nullptr && !isSwapped() ? stored->words[0] : 0;
}

std::uint32_t MissionObject::role() const {
  if (design() != nullptr && design()->assembly.typeWord != 0) return design()->assembly.typeWord;
  return keptRole_ != 0 ? keptRole_ : recordedRole();
}

int MissionObject::keptRole() const {
  const bool recordHasRole = recordedRole() != 0 || (!isNew() && !isSwapped());
  return recordHasRole ? 0 : static_cast<int>(role());
}

bool MissionObject::needsNumber() const {
  return isNew() && (!isScenery() || record().get().id != Record::kNone);
}

std::uint32_t MissionObject::logicalId() const {
  if (!needsNumber()) return record().get().id;
  return static_cast<std::uint32_t>(number_) | (kind() == ObjectKind::Unit ? 0 : Record::kNotAUnit);
}

const Clan* MissionObject::owner() const {
  const Node* named = scene() != nullptr && !isScenery() ? scene()->node(owner_.id) : nullptr;
  return named != nullptr ? named->as<Clan>() : nullptr;
}

const MissionObject* MissionObject::host() const {
  if (host_.id == 0 || kind() != ObjectKind::Unit || scene() == nullptr) return nullptr;
  const Node* named = scene()->node(host_.id);
  const auto* building = named != nullptr ? named->as<MissionObject>() : nullptr;
  return building != nullptr && building->kind() == ObjectKind::Building ? building : nullptr;
}

bool MissionObject::evicted() const {
  return hostVertex_ != kNoVertex && kind() == ObjectKind::Unit && host() == nullptr;
}

void MissionObject::changed(const Property& property) {
  if (property.name == "asset") keptRole_ = 0;
  // Play moves nodes without a transaction, so no editing rule takes a moved unit out of its host.
  if (property.name == "position" && scene() != nullptr && scene()->hasPlayed()) {
    host_ = {};
    hostVertex_ = kNoVertex;
  }
  Unit::changed(property);
}

void MissionObject::describe(DrawItem& item, assets::Library& library) const {
  Unit::describe(item, library);
  Badges& badges = scene()->extension<Badges>();
  const Clan* clan = owner();
  item.clan =
      (clan != nullptr ? badges.of(*clan) : std::max(record().get().owner, 0)) % kBadgeCount;
}

Unit::Footing MissionObject::footing() const {
  // An evicted unit has no footprint to level, but `levelled` gets it repositioned when the ground
  // changes.
  return {.levelled = (kind() == ObjectKind::Building && !keepHeight_) || evicted(),
          .host = host(),
          .vertex = static_cast<std::uint32_t>(hostVertex_)};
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

Value valueOf(const ObjectSetting& setting, float number) {
  return setting.isFlag ? Value(number != 0) : Value(number);
}

float clearanceOf(const assets::Model& model) {
  const Box box = restingBoxOf(model.data);
  return box.empty() ? 0 : -box.min.z;
}

int numberIn(std::uint32_t id) {
  return id == Record::kNone ? 0 : static_cast<int>(id & ~Record::kNotAUnit);
}

std::string spellId(std::uint32_t id) {
  return (id & Record::kNotAUnit) != 0 ? text("0x{:08X}", id) : std::to_string(id);
}

}  // namespace hangar
