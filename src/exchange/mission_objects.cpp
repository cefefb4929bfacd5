// The rules are those of the game's loader; docs/missions.md lists them.

#include <bit>

#include "exchange/mission_drafting.hpp"
#include "parkan/assembly.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;

/// Into the first `count` of a property's value, minimum and maximum, wherever it has that name.
void setProperty(Record& object, std::string_view name, std::uint32_t number, std::size_t count) {
  for (parkan::ObjectProperty& property : object.properties) {
    if (property.name != name) continue;
    const bool isFloat = property.type == parkan::ObjectProperty::Type::Float;
    std::fill_n(property.words.begin(), count,
                isFloat ? std::bit_cast<std::uint32_t>(static_cast<float>(number)) : number);
  }
}

/// "rock" and "rock 2" are what an object with no name of its own is called.
bool isLabel(std::string_view name, std::string_view label) {
  if (!name.starts_with(label)) return false;
  name.remove_prefix(label.size());
  return name.empty() || (name.starts_with(' ') &&
                          name.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

Result<> takeResource(Record& object, const MissionObject& node, std::string_view install) {
  if (equalIgnoringCase(node.asset(), assets::refOf(object, install))) return {};
  const std::size_t colon = node.asset().find(':');
  const std::optional<std::uint32_t> typeWord = node.typeWord();
  const bool isScenery = colon != std::string::npos;
  const bool isBuilding = typeWord && parkan::Assembly{*typeWord}.isBuilding();
  if (isScenery != object.isScenery() ||
      (typeWord && isBuilding != (object.kind == ObjectKind::Building))) {
    return std::unexpected(Error{Fault::BadRequest,
                                 "a unit, a building or scenery cannot become one of the others; "
                                 "add a new object from the assets instead",
                                 node.name()});
  }
  object.resource =
      isScenery ? node.asset().substr(colon + 1) : assets::storedPathOf(node.asset(), install);
  if (typeWord) setProperty(object, "Type", *typeWord, 3);
  return {};
}

void takePlace(Record& object, const MissionObject& node) {
  const Transform stored = object.transform();
  const Transform place = node.storedPlace();
  if (place.position != stored.position) object.position = place.position;
  if (object.isScenery() && place.scale != stored.scale) object.scale = place.scale;

  constexpr float kRounding = 1e-6F;
  const Quat turn = glm::normalize(place.rotation);
  if (std::min(glm::length(turn - stored.rotation), glm::length(turn + stored.rotation)) >
      kRounding) {
    const Vec3 angles = parkan::anglesOf(turn);
    for (int axis = 0; axis < 3; ++axis) {
      if (!(std::abs(angles[axis] - object.angles[axis]) <= kRounding)) {
        object.angles[axis] = angles[axis];
      }
    }
  }
}

Result<Record> draftObject(const MissionObject& node, const MissionDraft& draft) {
  Record object = HANGAR_TRY(recordOf(node));
  if (node.record().text().empty()) {
    return std::unexpected(
        Error{Fault::BadRequest, "it has no record; add objects from the assets", node.name()});
  }
  const bool keepsName =
      object.name.empty() && isLabel(node.name(), MissionObject::labelOf(object));
  if (!keepsName) object.name = node.name();
  takePlace(object, node);
  HANGAR_TRY(takeResource(object, node, assets::installOf(draft.header->source())));
  takeIfChanged(object.keepsHeight, node.keepsHeight(), isSet);

  const auto owner = std::ranges::find(draft.clans, Clan::owning(node));
  if (!object.isScenery() && owner != draft.clans.end() &&
      owner - draft.clans.begin() != object.owner) {
    object.owner = static_cast<std::int32_t>(owner - draft.clans.begin());
    setProperty(object, "ClanID", object.owner, 1);
  }
  if (node.leftHost()) object.host = object.hostVertex = Record::kNone;
  return object;
}

void makeNew(Record& object, const MissionObject& node, std::uint32_t& lastNumber) {
  if (!object.isScenery() || object.id != Record::kNone) {
    object.id = ++lastNumber | (object.kind == ObjectKind::Unit ? 0 : Record::kNotAUnit);
  }
  setProperty(object, "LogicalID", object.id, 3);
  if (!object.isScenery()) setProperty(object, "ClanID", object.owner, 1);
  if (const auto typeWord = node.typeWord()) setProperty(object, "Type", *typeWord, 3);
  object.host = object.hostVertex = Record::kNone;
}

}  // namespace

Result<> draftObjects(Scene& scene, MissionDraft& draft) {
  // Counting from what was loaded, no new object takes the id of a deleted one.
  std::uint32_t lastNumber = 0;
  for (const auto& [kind, id] : draft.header->loadedObjects()) {
    if (id != Record::kNone) lastNumber = std::max(lastNumber, id & ~Record::kNotAUnit);
  }
  const auto [nodes, firstNew] = inFileOrder<MissionObject>(
      scene, [&](const MissionObject& node) { return node.wasLoadedWith(*draft.header); });
  for (const MissionObject* node : nodes) {
    Record object = HANGAR_TRY(draftObject(*node, draft));
    if (draft.objects.size() >= firstNew) makeNew(object, *node, lastNumber);
    draft.mission.objects.push_back(std::move(object));
    draft.objects.push_back(node);
  }
  draft.firstNewObject = firstNew;
  return {};
}

}  // namespace hangar
