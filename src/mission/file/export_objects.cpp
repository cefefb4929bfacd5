// The rules are those of the game's loader; docs/missions.md lists them.

#include <set>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "mission/file/drafting.hpp"
#include "mission/units/designing.hpp"
#include "parkan/unit/assembly.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;

/// Whether `name` is the default name of an unnamed object: "rock" or "rock 2" for the label
/// "rock".
bool isLabel(std::string_view name, std::string_view label) {
  if (!name.starts_with(label)) return false;
  name.remove_prefix(label.size());
  return name.empty() || (name.starts_with(' ') &&
                          name.find_first_not_of("0123456789", 1) == std::string_view::npos);
}

Result<> takeResource(Record& object, const MissionObject& node, std::string_view install) {
  const assets::OwnFiles& files = node.scene()->library().ownFiles();
  const auto design = files.find(assets::keyOf(node.asset()));
  if (!node.isSwapped() && design == files.end()) return {};
  const std::size_t colon = node.asset().find(':');
  const bool isScenery = colon != std::string::npos;
  if (isScenery != object.isScenery() ||
      (!isScenery && node.role() != 0 &&
       parkan::Assembly{node.role()}.isBuilding() != (object.kind == ObjectKind::Building))) {
    return refusal(node, tr("a unit, a building or scenery cannot become one of the others; "
                            "add a new object from the assets instead"));
  }
  const std::string file = design != files.end() ? gamePathOf(design->second) : node.asset();
  object.resource = isScenery ? file.substr(colon + 1) : assets::storedPathOf(file, install);
  return {};
}

Result<> takeRole(Record& object, const MissionObject& node) {
  if (object.isScenery() || propertyNamed(object, "Type") == nullptr) return {};
  if (node.role() != 0) {
    setProperty(object, "Type", node.role(), 3);
  } else if (node.design() == nullptr) {
    return refusal(node, tr("its role is in {}: drop the game's folder first", node.asset()));
  }
  return {};
}

void takeOwner(Record& object, const MissionObject& node, const MissionDraft& draft) {
  const auto clan = std::ranges::find(draft.clans, node.owner());
  const bool wasJunk = !node.isNew() && node.ownerId() == 0 &&
                       (object.owner < 0 || object.owner >= draft.header->loadedClans());
  if (object.isScenery() || (clan == draft.clans.end() && wasJunk)) return;
  const auto owner =
      clan != draft.clans.end() ? static_cast<std::int32_t>(clan - draft.clans.begin()) : -1;
  if (std::exchange(object.owner, owner) != owner || node.isNew()) {
    setProperty(object, "ClanID", owner, 1);
  }
}

/// After import, a record keeps its host only if the file named a building that it lacks.
void takeHost(Record& object, const MissionObject& node) {
  if (const MissionObject* host = node.host()) {
    object.host = host->logicalId();
    object.hostVertex = static_cast<std::uint32_t>(node.hostVertex());
  } else if (node.isNew() || (object.kind == ObjectKind::Unit && object.host != Record::kNone &&
                              node.storedPlace().position != object.transform().position)) {
    object.host = object.hostVertex = Record::kNone;
  }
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
  if (node.record().empty())
    return refusal(node, tr("it has no record; add objects from the assets"));
  const bool keepsName =
      object.name.empty() && isLabel(node.name(), MissionObject::labelOf(object));
  if (!keepsName) object.name = node.name();
  takeHost(object, node);
  takePlace(object, node);
  HANGAR_TRY(takeResource(object, node, assets::installOf(draft.header->source())));
  takeIfChanged(object.keepsHeight, node.keepsHeight(), isSet);
  takeOwner(object, node, draft);
  takeSettings(object, node.settings());
  if (node.isNew() || node.isSwapped()) HANGAR_TRY(takeRole(object, node));
  if (node.isNew()) setProperty(object, "LogicalID", object.id = node.logicalId(), 3);
  return object;
}

}  // namespace

Result<> draftObjects(Scene& scene, MissionDraft& draft) {
  const auto [nodes, firstNew] =
      inFileOrder<MissionObject>(scene, draft.header->loadedNames().size());
  std::set<std::uint32_t> ids;
  for (const MissionObject* node : nodes) {
    const Record& object =
        draft.mission.objects.emplace_back(HANGAR_TRY(draftObject(*node, draft)));
    // A new object lacks a unique id only if the scene file was edited by hand.
    const bool hasOwnId = ids.insert(object.id).second && numberIn(object.id) != 0;
    if (draft.objects.size() >= firstNew && object.id != Record::kNone && !hasOwnId) {
      return refusal(*node, tr("it has no id of its own; duplicate it, and delete this one"));
    }
    draft.objects.push_back(node);
  }
  draft.firstNewObject = firstNew;
  return {};
}

}  // namespace hangar
