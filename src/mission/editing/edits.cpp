#include "mission/editing/edits.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "assets/types/mission.hpp"
#include "editor/adding/adding.hpp"
#include "editor/document/reparenting.hpp"
#include "editor/document/unique_names.hpp"
#include "editor/ground/stamps.hpp"
#include "mission/file/export.hpp"
#include "mission/file/import.hpp"
#include "mission/rules/tree_rules.hpp"
#include "scene/ground/ground.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using parkan::ObjectKind;
using parkan::ObjectProperty;

/// The parent of the first `T`, where new markers of that kind go; the root if there is no `T`.
template <class T>
NodeId parentOfFirst(Scene& scene) {
  const std::vector<T*> all = scene.tree().listed<T>();
  return all.empty() ? 0 : all.front()->parent()->id();
}

const Clan* selectedClan(Editor& editor) {
  const Node* selected = editor.scene().node(editor.selection().primary());
  if (selected == nullptr) return nullptr;  // The open transaction has removed the node.
  const auto* object = selected->as<MissionObject>();
  return object != nullptr ? object->owner() : Clan::above(*selected);
}

Result<> addSelected(Editor& editor, const NodePtr& node, NodeId parent,
                     std::size_t index = Node::kLast) {
  Node& above = *editor.scene().node(parent);
  HANGAR_TRY(node->set("name", namesBelow(above).take(node->name())));
  HANGAR_TRY(refitLoose(*node, nullptr, &above));
  Transaction edit = editor.history().begin(tr("Add {}", node->name()));
  HANGAR_TRY(edit.place(node, parent, index));
  editor.selection().set({node->id()});
  edit.commit();
  return {};
}

template <class T>
NodePtr markerAt(std::string name, Scene& scene, Vec3 point) {
  point.z = scene.ground().heightsAt(point).ground.value_or(point.z);
  const NodePtr marker = make<T>(std::move(name));
  std::ignore = marker->set("position", point);
  return marker;
}

/// Scores `pattern` as a record to copy `wanted` from: higher is better, and 0 is unusable.
int patternScore(const Record& pattern, const Record& wanted, std::uint32_t typeWord) {
  if (pattern.isScenery() != wanted.isScenery()) return 0;
  if (equalIgnoringCase(pattern.resource, wanted.resource)) return 4;
  if (pattern.kind != wanted.kind) return wanted.isScenery() ? 1 : 0;
  const ObjectProperty* type = propertyNamed(pattern, "Type");
  return type != nullptr && type->words[0] == typeWord ? 3 : 2;
}

/// A new object's kind and resource: the fields that follow from its asset alone.
Record baseRecordOf(std::string_view ref, const assets::Design& design, std::string_view install) {
  const std::size_t colon = ref.find(':');
  if (colon != std::string_view::npos) {
    // The game's files do not say which scenery is a plant, so guess from the name.
    const std::string name(ref.substr(colon + 1));
    return {.kind = asciiLower(name).contains("tree") ? ObjectKind::Plant : ObjectKind::Rock,
            .resource = name};
  }
  return {.kind = design.assembly.isBuilding() ? ObjectKind::Building : ObjectKind::Unit,
          .resource = assets::storedPathOf(std::string(ref), install)};
}

Result<Record> recordLike(const Record& wanted, std::uint32_t typeWord,
                          const std::vector<const Record*>& patterns) {
  const auto score = [&](const Record* pattern) {
    return patternScore(*pattern, wanted, typeWord);
  };
  const auto best = std::ranges::max_element(patterns, {}, score);
  if (best == patterns.end() || score(*best) == 0) {
    return fail(Fault::Missing,
                "no mission has an object of that kind to copy the properties from");
  }
  const bool same = equalIgnoringCase((*best)->resource, wanted.resource);
  return Record{.kind = same ? (*best)->kind : wanted.kind,
                .unknown = (*best)->unknown,
                .resource = wanted.resource,
                .owner = wanted.isScenery() ? (*best)->owner : 0,
                .id = (*best)->id,
                .propertiesMark = (*best)->propertiesMark,
                .properties = (*best)->properties};
}

/// The missions whose objects a new object may copy its properties from.
std::vector<assets::Shared<assets::Mission>> patternsFor(const Mission& mission) {
  assets::Library& library = mission.scene()->library();
  const bool inDemo = mission.source().starts_with(assets::kDemoMount);
  std::vector<assets::Shared<assets::Mission>> others;
  for (const assets::Listed& listed : library.list(assets::Kind::Mission)) {
    // The demo's property lists are our own invention, so a game mission must not copy them.
    if (inDemo || !listed.ref.starts_with(assets::kDemoMount)) {
      others.push_back(library.mission(listed.ref));
    }
  }
  return others;
}

Result<> addLoadedObject(Editor& editor, const std::string& ref, Vec3 ground) {
  if (Mission::of(editor.scene()) == nullptr) return {};  // Another scene was opened meanwhile.
  const Stamp stamp = HANGAR_TRY(missionStampOf(editor, ref));
  HANGAR_TRY(stamp.node->set("position", stampedAt(stamp, ground, 0, 1).position));
  return addSelected(editor, stamp.node, stamp.parent);
}

}  // namespace

std::vector<std::shared_ptr<const assets::Status>> neededForMissionStamps(Scene& scene) {
  const Mission* mission = Mission::of(scene);
  if (mission == nullptr) return {};
  const auto patterns = patternsFor(*mission);
  return {patterns.begin(), patterns.end()};
}

Result<Stamp> missionStampOf(Editor& editor, const std::string& ref) {
  Scene& scene = editor.scene();
  const Mission* mission = Mission::of(scene);
  const assets::Shared<assets::Model> held = scene.library().unit(ref);
  const assets::Asset<assets::Model>& model = *held;
  if (model.loading && !model.value) return fail(Fault::BadRequest, "{} is still loading", ref);
  if (!model.value) return std::unexpected(model.error);
  const auto others = patternsFor(*mission);

  std::vector<const Record*> patterns;
  NodeId sceneryGroup = 0;
  for (const MissionObject* node : scene.tree().listed<MissionObject>()) {
    patterns.push_back(&node->record().get());
    const Spatial* space = Spatial::spaceOf(node->parent());
    if (patterns.back()->isScenery() && (space == nullptr || space->world() == Mat4(1))) {
      sceneryGroup = node->parent()->id();
    }
  }
  for (const auto& other : others) {
    if (!other->value) continue;
    for (const Record& object : other->value->data.objects) patterns.push_back(&object);
  }
  const assets::Design& design = *model.value->design;
  if (ref.contains(':') && design.rootType != parkan::kSceneryType) {
    return fail(Fault::BadRequest, "{} is only a part: fit it to a unit in the Designer tab", ref);
  }
  const std::string install = assets::installOf(mission->source());
  Record record = HANGAR_TRY(
      recordLike(baseRecordOf(ref, design, install), design.assembly.typeWord, patterns));
  if (!record.isScenery()) setProperty(record, "Type", design.assembly.typeWord, 3);
  if (record.kind == ObjectKind::Unit) record.position.z = clearanceOf(*model.value);

  const NodePtr node = HANGAR_TRY(importObject(record, MissionObject::kNew, install));
  HANGAR_TRY(node->set("asset", ref));
  if (record.isScenery()) return Stamp{node, sceneryGroup};
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  const Clan* owner = selectedClan(editor);
  if (owner == nullptr && !clans.empty()) owner = clans.front();
  return Stamp{node, owner != nullptr ? owner->id() : 0, false};
}

void addMissionObject(Editor& editor, std::string_view ref, Vec3 ground) {
  const std::array refs{std::string(ref)};
  editor.engine().library().whenIdle([&editor, refs, ground, held = loadForStamps(editor, refs)] {
    editor.report(addLoadedObject(editor, refs[0], ground));
  });
}

Result<NodePtr> newClan(Scene& scene, std::string name, Vec3 point) {
  NodePtr clan = make<Clan>(std::move(name));
  clan->add(markerAt<ClanBase>("Base", scene, point));
  const std::vector<Clan*> clans = scene.tree().listed<Clan>();
  if (!clans.empty()) HANGAR_TRY(clan->set("researchTree", clans.front()->researchTree()));
  return clan;
}

Result<> addClan(Editor& editor) {
  const NodePtr clan = HANGAR_TRY(newClan(editor.scene(), "Clan", spawnPoint(editor)));
  const Place place = placeForNewClan(editor.scene());
  return addSelected(editor, clan, place.parent, place.index);
}

Result<> addRegion(Editor& editor) { return addRegionAt(editor, spawnPoint(editor)); }

Result<> addRegionAt(Editor& editor, Vec3 centre) {
  constexpr float kHalfSide = 20;
  const NodePtr region =
      make<Region>(text("Region {}", editor.scene().tree().listed<Region>().size()));
  for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
    region->add(
        markerAt<RegionCorner>("Corner", editor.scene(), centre + Vec3(corner * kHalfSide, 0)));
  }
  return addSelected(editor, region, parentOfFirst<Region>(editor.scene()));
}

Result<> addZone(Editor& editor) {
  const Clan* clan = selectedClan(editor);
  for (const Clan* other : editor.scene().tree().listed<Clan>()) {
    if (clan == nullptr && other->kind() == parkan::ClanType::Wildlife) clan = other;
  }
  if (clan == nullptr) return fail(Fault::BadRequest, "a zone belongs to a clan: select one first");
  return addSelected(editor, markerAt<Zone>("Zone", editor.scene(), spawnPoint(editor)),
                     clan->id());
}

Result<> addDeposit(Editor& editor) {
  return addSelected(editor, markerAt<Deposit>("Deposit", editor.scene(), spawnPoint(editor)),
                     parentOfFirst<Deposit>(editor.scene()));
}

Result<> setStance(Transaction& edit, const Clan& a, const Clan& b, parkan::Stance stance) {
  for (const auto& [from, to] : {std::pair(&a, &b), std::pair(&b, &a)}) {
    for (const auto& [name, list] : from->relationsWith(to->id(), stance)) {
      HANGAR_TRY(edit.set(from->id(), name, list));
    }
  }
  return {};
}

Result<> setStance(Editor& editor, const Clan& a, const Clan& b, parkan::Stance stance) {
  Transaction edit =
      editor.history().begin(tr("Change the relation of {} and {}", a.name(), b.name()));
  HANGAR_TRY(setStance(edit, a, b, stance));
  edit.commit();
  return {};
}

}  // namespace hangar
