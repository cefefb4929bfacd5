#include "mission/file/import.hpp"

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "mission/file/texts.hpp"
#include "mission/nodes/clan.hpp"
#include "mission/nodes/fields.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "node/node_type.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {
namespace {

using Record = parkan::MissionObject;
using Values = std::initializer_list<std::pair<std::string_view, Value>>;

template <class T>
Result<NodePtr> nodeWith(std::string name, Values values) {
  NodePtr node = make<T>(std::move(name));
  for (const auto& [property, value] : values) HANGAR_TRY(node->set(property, value));
  return node;
}

template <class T, class Stored>
Result<NodePtr> recordedNode(std::string name, const Stored& record, auto order, Values values) {
  NodePtr node = HANGAR_TRY(nodeWith<T>(std::move(name), values));
  const SharedBytes stored = HANGAR_TRY(StoredRecord<Stored>::bytesOf(record));
  HANGAR_TRY(node->set("record", stored));
  HANGAR_TRY(node->set("order", static_cast<int>(order)));
  return node;
}

class Importer {
 public:
  Importer(const parkan::Mission& mission, const parkan::Terrain* ground, std::string install)
      : mission_(mission), ground_(ground), install_(std::move(install)) {}

  Result<NodePtr> header(const std::string& source, const assets::Mission& file) const {
    parkan::Mission bare = mission_;
    bare.regions.clear();
    bare.clans.clear();
    bare.objects.clear();
    bare.deposits.clear();
    ValueList names;
    int lastNumber = 0;
    for (const Record& object : mission_.objects) {
      names.items.emplace_back(object.isScenery() ? "" : MissionObject::labelOf(object));
      lastNumber = std::max(lastNumber, numberIn(object.id));
    }
    return recordedNode<Mission>("Mission", bare, 0,
                                 {{"title", file.title},
                                  {"source", source},
                                  {"descr", SharedBytes(file.descr)},
                                  {"loadedNames", names},
                                  {"lastNumber", lastNumber},
                                  {"clans", static_cast<int>(mission_.clans.size())},
                                  {"regions", static_cast<int>(mission_.regions.size())}});
  }

  /// `root` is live, so each node has its id once it is added.
  Result<> addClansAndObjects(Node& root) const {
    std::vector<NodePtr> clans;
    for (std::size_t order = 0; order < mission_.clans.size(); ++order) {
      root.add(clans.emplace_back(HANGAR_TRY(clan(order))));
    }
    HANGAR_TRY(importRelations(clans));
    const NodePtr scenery = make<Spatial>("Scenery");
    std::vector<NodePtr> objects;
    for (const Record& object : mission_.objects) {
      const NodePtr node =
          HANGAR_TRY(importObject(object, static_cast<int>(objects.size()), install_));
      Node* parent = object.isScenery() ? scenery.get() : &root;
      if (!object.isScenery() && object.owner >= 0 && std::cmp_less(object.owner, clans.size())) {
        parent = clans[object.owner].get();
        HANGAR_TRY(node->set("owner", NodeRef{parent->id()}));
      }
      parent->add(objects.emplace_back(node));
    }
    root.add(scenery);
    return linkHosts(objects);
  }

  Result<> addRegions(Node& root) const {
    const NodePtr group = make<Spatial>("Regions");
    for (std::size_t order = 0; order < mission_.regions.size(); ++order) {
      const parkan::Region& stored = mission_.regions[order];
      const NodePtr region = HANGAR_TRY(recordedNode<Region>(text("Region {}", stored.id), stored,
                                                             order, {{"number", stored.id}}));
      for (const Vec3 point : stored.points) {
        region->add(
            HANGAR_TRY(nodeWith<RegionCorner>("Corner", {{"position", shownPoint(point)}})));
      }
      group->add(region);
    }
    if (!group->children().empty()) root.add(group);
    return {};
  }

  Result<> addDeposits(Node& root) const {
    const NodePtr group = make<Spatial>("Deposits");
    for (std::size_t order = 0; order < mission_.deposits.size(); ++order) {
      const parkan::Deposit& stored = mission_.deposits[order];
      group->add(HANGAR_TRY(recordedNode<Deposit>(text("Deposit {}", order + 1), stored, order,
                                                  {{"position", onGround(stored.position)},
                                                   {"amount", shownAmount(stored.amount)},
                                                   {"discovered", stored.discovered != 0}})));
    }
    if (!group->children().empty()) root.add(group);
    return {};
  }

 private:
  Result<> importRelations(const std::vector<NodePtr>& clans) const {
    for (std::size_t from = 0; from < clans.size(); ++from) {
      ValueList allies;
      ValueList neutrals;
      for (std::size_t to = 0; to < clans.size(); ++to) {
        const parkan::Stance stance = stanceTowards(mission_.clans[from], mission_.clans[to].name);
        if (to == from || stance == parkan::Stance::Hostile) continue;
        ValueList& list = stance == parkan::Stance::Allied ? allies : neutrals;
        list.items.emplace_back(NodeRef{clans[to]->id()});
      }
      HANGAR_TRY(clans[from]->set("allies", allies));
      HANGAR_TRY(clans[from]->set("neutrals", neutrals));
    }
    return {};
  }

  /// Moves each unit's host from its record to its properties. A host id that matches no building
  /// stays in the record.
  Result<> linkHosts(const std::vector<NodePtr>& objects) const {
    std::map<std::uint32_t, NodeId> buildings;
    for (std::size_t order = 0; order < objects.size(); ++order) {
      const Record& object = mission_.objects[order];
      if (object.kind != parkan::ObjectKind::Building || object.id == Record::kNone) continue;
      buildings.emplace(object.id, objects[order]->id());
    }
    for (std::size_t order = 0; order < objects.size(); ++order) {
      const auto host = buildings.find(mission_.objects[order].host);
      if (mission_.objects[order].kind != parkan::ObjectKind::Unit || host == buildings.end()) {
        continue;
      }
      Record unit = mission_.objects[order];
      HANGAR_TRY(objects[order]->set("host", NodeRef{host->second}));
      HANGAR_TRY(objects[order]->set("hostVertex", static_cast<int>(unit.hostVertex)));
      unit.host = unit.hostVertex = Record::kNone;
      const SharedBytes stored = HANGAR_TRY(StoredRecord<Record>::bytesOf(unit));
      HANGAR_TRY(objects[order]->set("record", stored));
    }
    return {};
  }

  Result<NodePtr> clan(std::size_t order) const {
    parkan::Clan stored = mission_.clans[order];
    const std::vector<parkan::Zone> zones = std::exchange(stored.zones, {});
    const auto& kinds = (*Clan::nodeType().property("kind"))->hints.choices;
    NodePtr node = HANGAR_TRY(recordedNode<Clan>(
        stored.name, stored, order,
        {{"kind", std::string(kinds[std::to_underlying(Clan::shown(stored.type))])},
         {"minds", shownMinds(stored.minds)},
         {"script", stored.script},
         {"researchTree", stored.researchTree}}));
    node->add(HANGAR_TRY(nodeWith<ClanBase>("Base", {{"position", onGround(stored.base)}})));
    for (std::size_t index = 0; index < zones.size(); ++index) {
      const parkan::Zone& zone = zones[index];
      node->add(HANGAR_TRY(recordedNode<Zone>(text("Zone {}", index + 1), zone, index,
                                              {{"position", shownPoint(zone.centre)},
                                               {"innerRadius", shownRadius(zone.innerRadius)},
                                               {"outerRadius", shownRadius(zone.outerRadius)}})));
    }
    return node;
  }

  Vec3 onGround(Vec2 stored) const {
    const Vec2 point = shownPoint({stored, 0});
    return {point, ground_ != nullptr ? parkan::heightsAt(*ground_, point).ground.value_or(0) : 0};
  }

  const parkan::Mission& mission_;
  const parkan::Terrain* ground_;
  std::string install_;
};

std::size_t nodeCountOf(const parkan::Mission& mission) {
  std::size_t count = mission.objects.size() + mission.deposits.size();
  for (const parkan::Clan& clan : mission.clans) count += 2 + clan.zones.size();
  for (const parkan::Region& region : mission.regions) count += 1 + region.points.size();
  return count;
}

}  // namespace

Result<NodePtr> importObject(const parkan::MissionObject& object, int order,
                             std::string_view install) {
  const Transform place = object.transform();
  NodePtr node =
      HANGAR_TRY(recordedNode<MissionObject>(MissionObject::labelOf(object), object, order,
                                             {{"asset", assets::refOf(object, install)},
                                              {"position", place.position},
                                              {"rotation", place.rotation},
                                              {"scale", place.scale},
                                              {"keepHeight", object.keepsHeight != 0}}));
  HANGAR_TRY(node->as<MissionObject>()->setSettings(settingsOf(object)));
  return node;
}

Result<std::unique_ptr<Scene>> importMission(const assets::Mission& file, const std::string& source,
                                             const parkan::Terrain* ground,
                                             assets::Library& library) {
  constexpr std::size_t kOtherNodes = 10;
  const parkan::Mission& mission = file.data;
  if (nodeCountOf(mission) + kOtherNodes > limits::kSceneNodes) {
    return fail(Fault::OverLimit, "a scene can hold at most {}",
                counted(limits::kSceneNodes, "node"));
  }
  if (mission.clans.size() > limits::kMissionClans) {
    return fail(Fault::OverLimit, "a mission can have at most {}",
                counted(limits::kMissionClans, "clan"));
  }
  const std::string install = assets::installOf(source);
  const std::string sky = source.substr(0, source.find_last_of('/') + 1) + "sky.ske";
  const Importer importer(mission, ground, install);

  auto scene = std::make_unique<Scene>(file.title, library);
  Node& root = scene->root();
  const NodePtr header = HANGAR_TRY(importer.header(source, file));
  const ImportedTexts texts = HANGAR_TRY(importTexts(file.texts, true));
  for (const auto& [name, value] : texts.header) HANGAR_TRY(header->set(name, value));
  root.add(header);
  root.add(HANGAR_TRY(nodeWith<Terrain>(
      "Terrain", {{"asset", assets::mapRefOf(mission, install)}, {"locked", true}})));
  root.add(HANGAR_TRY(nodeWith<Sky>("Sky", {{"asset", sky}})));
  HANGAR_TRY(importer.addClansAndObjects(root));
  HANGAR_TRY(importer.addRegions(root));
  HANGAR_TRY(importer.addDeposits(root));
  for (const NodePtr& group : texts.groups) {
    HANGAR_TRY(scene->canAdd(*group, root));
    root.add(group);
  }
  return scene;
}

}  // namespace hangar
