#include "exchange/mission_import.hpp"

#include "core/limits.hpp"
#include "exchange/mission_fields.hpp"
#include "node/node_type.hpp"
#include "scene/mission/clan.hpp"
#include "scene/mission/markers.hpp"
#include "scene/mission/mission.hpp"
#include "scene/mission/mission_object.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {
namespace {

using Values = std::initializer_list<std::pair<std::string_view, Value>>;

template <class T>
Result<NodePtr> nodeWith(std::string name, Values values) {
  NodePtr node = make<T>(std::move(name));
  for (const auto& [property, value] : values) HANGAR_TRY(node->set(property, value));
  return node;
}

template <class T, class Record>
Result<NodePtr> recordedNode(std::string name, const Record& record, auto order, Values values) {
  NodePtr node = HANGAR_TRY(nodeWith<T>(std::move(name), values));
  const std::string stored = HANGAR_TRY(StoredRecord<Record>::spell(record));
  HANGAR_TRY(node->set("record", stored));
  HANGAR_TRY(node->set("order", static_cast<int>(order)));
  return node;
}

class Importer {
 public:
  Importer(const parkan::Mission& mission, const parkan::Terrain* ground, std::string install)
      : mission_(mission), ground_(ground), install_(std::move(install)) {}

  Result<NodePtr> header(const std::string& source, const std::string& title) const {
    parkan::Mission bare = mission_;
    bare.regions.clear();
    bare.clans.clear();
    bare.objects.clear();
    bare.deposits.clear();
    return recordedNode<Mission>("Mission", bare, 0,
                                 {{"title", title},
                                  {"source", source},
                                  {"objects", Mission::spell(mission_.objects)},
                                  {"clans", static_cast<int>(mission_.clans.size())},
                                  {"regions", static_cast<int>(mission_.regions.size())}});
  }

  Result<> addClansAndObjects(Node& root) const {
    std::vector<NodePtr> clans;
    for (std::size_t order = 0; order < mission_.clans.size(); ++order) {
      root.add(clans.emplace_back(HANGAR_TRY(clan(order))));
    }
    const NodePtr scenery = make<Spatial>("Scenery");
    for (std::size_t order = 0; order < mission_.objects.size(); ++order) {
      const parkan::MissionObject& object = mission_.objects[order];
      Node* parent = object.isScenery() ? scenery.get() : &root;
      if (!object.isScenery() && object.owner >= 0 && std::cmp_less(object.owner, clans.size())) {
        parent = clans[object.owner].get();
      }
      parent->add(HANGAR_TRY(importObject(object, static_cast<int>(order), install_)));
    }
    root.add(scenery);
    return {};
  }

  Result<> addRegions(Node& root) const {
    const NodePtr group = make<Spatial>("Regions");
    for (std::size_t order = 0; order < mission_.regions.size(); ++order) {
      const parkan::Region& stored = mission_.regions[order];
      const NodePtr region =
          HANGAR_TRY(recordedNode<Region>(text("Region {}", stored.id), stored, order, {}));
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
  return recordedNode<MissionObject>(MissionObject::labelOf(object), object, order,
                                     {{"asset", assets::refOf(object, install)},
                                      {"position", place.position},
                                      {"rotation", place.rotation},
                                      {"scale", place.scale},
                                      {"keepHeight", object.keepsHeight != 0}});
}

Result<std::unique_ptr<Scene>> importMission(const parkan::Mission& mission,
                                             const std::string& source, const std::string& title,
                                             const parkan::Terrain* ground,
                                             assets::Library& library) {
  constexpr std::size_t kOtherNodes = 10;
  if (nodeCountOf(mission) + kOtherNodes > limits::kSceneNodes) {
    return fail(Fault::OverLimit, "a scene can hold at most {}",
                counted(limits::kSceneNodes, "node"));
  }
  const std::string install = assets::installOf(source);
  const std::string sky = source.substr(0, source.find_last_of('/') + 1) + "sky.ske";
  const Importer importer(mission, ground, install);

  auto scene = std::make_unique<Scene>(title, library);
  Node& root = scene->root();
  root.add(HANGAR_TRY(importer.header(source, title)));
  root.add(HANGAR_TRY(nodeWith<Terrain>(
      "Terrain", {{"asset", assets::mapRefOf(mission, install)}, {"locked", true}})));
  root.add(HANGAR_TRY(nodeWith<Sky>("Sky", {{"asset", sky}})));
  HANGAR_TRY(importer.addClansAndObjects(root));
  HANGAR_TRY(importer.addRegions(root));
  HANGAR_TRY(importer.addDeposits(root));
  return scene;
}

}  // namespace hangar
