#include "mission/problems/problems.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "assets/units/build.hpp"
#include "editor/ground/map_export.hpp"
#include "editor/ground/sculpting.hpp"
#include "mission/file/folders.hpp"
#include "mission/file/texts.hpp"
#include "mission/logic/build.hpp"
#include "mission/nodes/briefing_shot.hpp"
#include "mission/nodes/objective.hpp"
#include "mission/problems/left_out.hpp"
#include "mission/problems/routes.hpp"
#include "mission/problems/sites.hpp"
#include "parkan/fields.hpp"
#include "parkan/unit/assembly.hpp"
#include "parkan/unit/rating.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

using parkan::ObjectKind;
using Problems = std::vector<MissionProblem>;

/// The game has this many clan badges. How many clans it accepts is unknown.
constexpr std::size_t kMostClans = 8;

void checkText(Problems& problems, const Node& node, std::string_view words) {
  if (const Result<Buffer> encoded = parkan::encodeText(words); !encoded) {
    problems.push_back({node.id(), tr("Cannot be written: {}", encoded.error().cause), true});
  }
}

/// Checks that the game can load a file that the mission refers to.
void checkFile(Problems& problems, const SceneNode& node, const std::string& ref,
               const assets::Status& status, const Mission& mission) {
  const Result<assets::Listed> found = node.scene()->library().find(ref);
  const std::string_view mount = assets::mountOf(found ? found->ref : ref);
  if (status.state == assets::State::Failed) {
    problems.push_back({node.id(), tr("Cannot be read: {}", status.error.message())});
  } else if (!found) {
    problems.push_back({node.id(), tr("{} is not among the dropped files", ref)});
  } else if (!mount.empty() && mount != assets::mountOf(mission.source())) {
    problems.push_back(
        {node.id(), mount == assets::kDemoMount
                        ? tr("Comes from the demo pack, which the game does not have")
                        : tr("Comes from the project's files, which the game does not have")});
  }
}

void checkHeader(Problems& problems, const Mission& mission) {
  checkText(problems, mission, mission.title());
  if (mission.title().find_first_not_of(" \t") == std::string::npos) {
    problems.push_back({mission.id(), tr("Has no title for the game's menu")});
  }
  if (const Result<> good = checkNewFolder(mission, mission.folder());
      !good && !mission.folder().empty()) {
    problems.push_back({mission.id(), tr("Its folder will not do: {}", good.error().cause)});
  }
}

/// Keeps the map's files loaded for as long as its scene is open.
struct MapFiles : SceneExtension {
  assets::Shared<assets::Map> map;
  assets::Shared<assets::Areals> areals;
};

/// Checks the mission's map, and returns its walkable areas once they have loaded.
std::shared_ptr<const Terrain::Areals> checkMap(Problems& problems, Scene& scene,
                                                const MissionDraft& draft) {
  const Terrain* terrain = missionTerrainOf(scene);
  if (terrain == nullptr || (terrain->asset().empty() && !terrain->isOwn())) {
    problems.push_back({terrain != nullptr ? terrain->id() : draft.header->id(),
                        tr("Shows no map, so the export keeps {}", draft.mission.mapStem)});
    return nullptr;
  }
  if (const std::size_t strays = strayPatchesOf(*terrain); strays > 0) {
    problems.push_back(
        {terrain->id(), tr("The changes to {} were made on another map, and do not show",
                           counted(strays, "square"))});
  }
  if (draft.writesMap) {
    if (const Result<> fits = checkFitsGame(*terrain->landscape()); !fits) {
      problems.push_back({terrain->id(), tr("Cannot be written: {}", fits.error().cause), true});
      return nullptr;
    }
    return terrain->areals();
  }
  const std::string walkable = assets::arealsOf(terrain->asset());
  MapFiles& files = scene.extension<MapFiles>();
  files.map = scene.library().map(terrain->asset());
  files.areals = scene.library().areals(walkable);
  const std::size_t before = problems.size();
  checkFile(problems, *terrain, terrain->asset(), *files.map, *draft.header);
  if (problems.size() == before)
    checkFile(problems, *terrain, walkable, *files.areals, *draft.header);
  return terrain->areals();
}

void checkClans(Problems& problems, const MissionDraft& draft) {
  std::set<std::string> names;
  for (int number = 0; std::cmp_less(number, draft.clans.size()); ++number) {
    const Clan& node = *draft.clans[number];
    const parkan::Clan& clan = draft.mission.clans[number];
    for (const auto* words : {&clan.name, &clan.script, &clan.researchTree}) {
      checkText(problems, node, *words);
    }
    if (!names.insert(asciiLower(clan.name)).second) {
      problems.push_back(
          {node.id(), tr("Another clan has the same name, and relations go by name")});
    }

    std::size_t units = 0;
    bool hasHero = false;
    for (std::size_t index = 0; index < draft.objects.size(); ++index) {
      const parkan::MissionObject& object = draft.mission.objects[index];
      if (object.kind != ObjectKind::Unit || object.owner != number) continue;
      ++units;
      hasHero = hasHero || draft.objects[index]->role() == parkan::Assembly::kHero;
    }
    if (units > clan.minds && draft.mission.clanVersion >= 5) {
      problems.push_back({node.id(), tr("Has {} for {}: the game silently leaves out the rest",
                                        counted(clan.minds, "mind"), counted(units, "unit"))});
    }
    if (clan.type == parkan::ClanType::Player && !hasHero) {
      problems.push_back({node.id(), tr("A player's clan has no hero to start as")});
    }
  }
  if (draft.clans.size() > kMostClans) {
    problems.push_back(
        {draft.clans.back()->id(), tr("The game has badges for only {} clans", kMostClans)});
  }
}

/// Keeps the unit designs that a mission uses loaded for as long as its scene is open.
struct Designs : SceneExtension {
  std::map<std::string, assets::Shared<assets::Build>> builds;
};

void checkDesign(Problems& problems, const MissionObject& node, const Mission& mission) {
  auto& held = node.scene()->extension<Designs>().builds[node.asset()];
  held = node.scene()->library().build(node.asset());
  const assets::Build* build = assets::valueOf(held);
  if (build == nullptr) return;
  if (assets::mountOf(build->archive) != assets::mountOf(mission.source())) {
    problems.push_back({node.id(),
                        build->archive.starts_with('@')
                            ? tr("Is made of the parts of the demo pack, which the game lacks")
                            : tr("Is made of the parts of the game, and the mission is not"),
                        true});
  }
  for (const std::string& refusal : parkan::refusalsOf(*build)) {
    // A mission may place a hero, which no factory builds.
    if (refusal != tr(parkan::kNoHerosChassis))
      problems.push_back({node.id(), tr("The game's constructor would refuse it. {}", refusal)});
  }
}

void checkObjects(Problems& problems, const MissionDraft& draft) {
  for (std::size_t index = 0; index < draft.objects.size(); ++index) {
    const MissionObject& node = *draft.objects[index];
    const parkan::MissionObject& object = draft.mission.objects[index];
    checkText(problems, node, object.name);
    checkText(problems, node, object.resource);
    if (!object.isScenery() &&
        (object.owner < 0 || std::cmp_greater_equal(object.owner, draft.clans.size()))) {
      problems.push_back({node.id(), tr("Belongs to no clan: choose its owner")});
    }
    const Vec3 scale = node.storedPlace().scale;
    if (!object.isScenery() && glm::distance(scale, Vec3(1)) > 1e-4F) {
      problems.push_back({node.id(), tr("The game does not scale units or buildings")});
    } else if (glm::distance(scale, Vec3(scale.x)) > 1e-4F * glm::length(scale)) {
      problems.push_back({node.id(), tr("Scenery should have the same scale on all three axes")});
    }
    if (assets::mountOf(node.asset()) == assets::kProjectMount && node.design() != nullptr) {
      checkDesign(problems, node, *draft.header);
    } else if (node.item() != nullptr && node.item()->asset) {
      checkFile(problems, node, node.asset(), *node.item()->asset, *draft.header);
    } else if (node.asset().empty()) {
      problems.push_back({node.id(), tr("Has no asset")});
    }
    const MissionObject* host = node.host();
    if (host != nullptr && host->design() != nullptr &&
        object.hostVertex >= host->design()->path.size()) {
      problems.push_back(
          {node.id(), tr("{} has no path point {}", host->name(), node.hostVertex())});
    }
  }
}

/// Whether the first `count` nodes are the loaded ones, in their original order.
bool keepsOrder(const auto& nodes, std::size_t count) {
  for (std::size_t number = 0; number < count; ++number) {
    if (number == nodes.size() || std::cmp_not_equal(nodes[number]->order(), number)) return false;
  }
  return true;
}

/// Warns of every deletion or reordering that could break a script. Used when the mission's scripts
/// are not available for an exact check.
void checkNumbers(Problems& problems, Scene& scene, const MissionDraft& draft) {
  if (!keepsOrder(draft.clans, draft.header->loadedClans())) {
    problems.push_back(
        {draft.header->id(),
         tr("Clans were removed or reordered, but scripts know them by their place")});
  }
  if (!draft.header->isOwn() &&
      !keepsOrder(Objective::allIn(scene), objectivesIn(draft.header->configFile()).size())) {
    problems.push_back(
        {draft.header->id(),
         tr("Objectives were removed or reordered, but scripts know them by their place")});
  }
  std::set<int> kept;
  for (const MissionObject* node : std::span(draft.objects).first(draft.firstNewObject)) {
    kept.insert(node->order());
  }
  int order = 0;
  for (const std::string& name : draft.header->loadedNames()) {
    if (kept.contains(order++) || name.empty()) continue;
    problems.push_back({0, tr("{} was deleted, and scripts may use its id", name)});
  }
  if (std::cmp_less(draft.firstNewRegion, draft.header->loadedRegions())) {
    problems.push_back({0, tr("A region was deleted, and scripts may use its id")});
  }
}

void checkTexts(Problems& problems, Scene& scene, const Mission& mission) {
  checkText(problems, mission, mission.tips());
  for (const Objective* objective : Objective::allIn(scene))
    checkText(problems, *objective, objective->name());
  for (const BriefingShot* shot : scene.tree().listed<BriefingShot>())
    checkText(problems, *shot, shot->subtitle() + shot->voice());
  for (const auto& [name, file] : {std::pair("mission.cfg", mission.configFile()),
                                   {"briefing.cfg", mission.briefingFile()},
                                   {"messages.cfg", mission.messagesFile()}}) {
    if (const Result<> good = parkan::Config(file).check(); !good)
      problems.push_back({mission.id(), text("{}: {}", name, good.error().message())});
  }
}

void checkRegions(Problems& problems, const MissionDraft& draft) {
  std::set<std::int32_t> ids;
  for (std::size_t index = 0; index < draft.regions.size(); ++index) {
    const parkan::Region& region = draft.mission.regions[index];
    const NodeId node = draft.regions[index]->id();
    if (region.points.size() < 3) problems.push_back({node, tr("A region needs three corners")});
    if (region.id < 0 || std::cmp_greater_equal(region.id, draft.regions.size()) ||
        !ids.insert(region.id).second) {
      problems.push_back({node, tr("Has the number {}, but the game expects exactly 0 to {}",
                                   region.id, draft.regions.size() - 1)});
    }
  }
}

}  // namespace

std::vector<MissionProblem> findProblems(Scene& scene) {
  const Result<MissionDraft> draft = draftMission(scene);
  if (!draft) {
    const Node* culprit = scene.root().find(draft.error().ref);
    return {{culprit != nullptr ? culprit->id() : 0,
             tr("Cannot be written: {}", draft.error().cause), true}};
  }
  Problems problems;
  checkHeader(problems, *draft->header);
  const auto walkable = checkMap(problems, scene, *draft);
  const auto areals = walkable ? std::span(*walkable) : std::span<const parkan::Areal>();
  checkClans(problems, *draft);
  checkObjects(problems, *draft);
  checkSites(problems, *draft, scene.ground(), areals);
  checkRoutes(problems, *draft, areals);
  checkTexts(problems, scene, *draft->header);
  const auto logic = logicOf(scene);
  std::ranges::copy(logic->problems, std::back_inserter(problems));
  if (!logic->knowsAllScripts()) checkNumbers(problems, scene, *draft);
  checkRegions(problems, *draft);
  checkLeftOut(problems, scene);
  std::ranges::stable_partition(problems, &MissionProblem::blocksExport);
  return problems;
}

}  // namespace hangar
