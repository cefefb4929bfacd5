#include "exchange/mission_problems.hpp"

#include <algorithm>
#include <set>

#include "assets/library.hpp"
#include "assets/ref.hpp"
#include "exchange/mission_sites.hpp"
#include "node/node_type.hpp"
#include "parkan/assembly.hpp"
#include "parkan/fields.hpp"
#include "scene/nodes/sky.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

using parkan::ObjectKind;
using Problems = std::vector<MissionProblem>;

/// There are this many badges. How many clans the game accepts is unknown.
constexpr std::size_t kMostClans = 8;

void checkText(Problems& problems, const Node& node, std::string_view words) {
  if (const Result<Buffer> encoded = parkan::encodeText(words); !encoded) {
    problems.push_back({node.id(), text("Cannot be written: {}", encoded.error().cause), true});
  }
}

void checkClans(Problems& problems, const MissionDraft& draft) {
  std::set<std::string> names;
  bool inOrder = std::cmp_greater_equal(draft.clans.size(), draft.header->loadedClans());
  for (int number = 0; std::cmp_less(number, draft.clans.size()); ++number) {
    const Clan& node = *draft.clans[number];
    const parkan::Clan& clan = draft.mission.clans[number];
    for (const auto* words : {&clan.name, &clan.script, &clan.researchTree}) {
      checkText(problems, node, *words);
    }
    if (!names.insert(asciiLower(clan.name)).second) {
      problems.push_back({node.id(), "Another clan has the same name, and relations go by name"});
    }
    inOrder = inOrder && (number >= draft.header->loadedClans() || node.order() == number);

    std::size_t units = 0;
    bool hasHero = false;
    for (std::size_t index = 0; index < draft.objects.size(); ++index) {
      const parkan::MissionObject& object = draft.mission.objects[index];
      if (object.kind != ObjectKind::Unit || object.owner != number) continue;
      ++units;
      hasHero = hasHero || draft.objects[index]->role() == parkan::Assembly::kHero;
    }
    if (units > clan.minds && draft.mission.clanVersion >= 5) {
      problems.push_back({node.id(), text("Has {} for {}: the game silently leaves out the rest",
                                          counted(clan.minds, "mind"), counted(units, "unit"))});
    }
    if (clan.type == parkan::ClanType::Player && !hasHero) {
      problems.push_back({node.id(), "A player's clan has no hero to start as"});
    }
  }
  if (!inOrder) {
    problems.push_back({draft.header->id(),
                        "Clans were removed or reordered, but scripts know them by their place"});
  }
  if (draft.clans.size() > kMostClans) {
    problems.push_back(
        {draft.clans.back()->id(), text("The game has badges for only {} clans", kMostClans)});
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
      problems.push_back({node.id(), "Belongs to no clan: choose its owner"});
    }
    const Vec3 scale = node.storedPlace().scale;
    if (!object.isScenery() && glm::distance(scale, Vec3(1)) > 1e-4F) {
      problems.push_back({node.id(), "The game does not scale units or buildings"});
    } else if (glm::distance(scale, Vec3(scale.x)) > 1e-4F * glm::length(scale)) {
      problems.push_back({node.id(), "Scenery should have the same scale on all three axes"});
    }
    if (!node.context<assets::Library>()->find(node.asset())) {
      problems.push_back({node.id(), text("{} is not among the dropped files", node.asset())});
    } else if (node.asset().starts_with(assets::kDemoMount) &&
               !draft.header->source().starts_with(assets::kDemoMount)) {
      problems.push_back({node.id(), "Comes from the demo pack, which the game does not have"});
    }
  }
}

void checkDeletions(Problems& problems, const MissionDraft& draft) {
  std::set<int> kept;
  for (const MissionObject* node : std::span(draft.objects).first(draft.firstNewObject)) {
    kept.insert(node->order());
  }
  int order = 0;
  for (const auto& [kind, id] : draft.header->loadedObjects()) {
    if (!kept.contains(order++) && kind <= ObjectKind::Unit) {
      problems.push_back({0, text("{} {} was deleted, and scripts may use its id",
                                  kind == ObjectKind::Unit ? "Unit" : "Building", spellId(id))});
    }
  }
  if (std::cmp_less(draft.firstNewRegion, draft.header->loadedRegions())) {
    problems.push_back({0, "A region was deleted, and scripts may use its id"});
  }
}

void checkRegions(Problems& problems, const MissionDraft& draft) {
  std::set<std::int32_t> ids;
  for (std::size_t index = 0; index < draft.regions.size(); ++index) {
    const parkan::Region& region = draft.mission.regions[index];
    const NodeId node = draft.regions[index]->id();
    if (region.points.size() < 3) problems.push_back({node, "A region needs three corners"});
    if (region.id < 0 || std::cmp_greater_equal(region.id, draft.regions.size()) ||
        !ids.insert(region.id).second) {
      problems.push_back({node, text("Has the id {}, but the game expects exactly 0 to {}",
                                     region.id, draft.regions.size() - 1)});
    }
  }
}

/// Keeps `Land.map` loaded for as long as its scene is open.
class WalkableGround : public SceneExtension {
 public:
  std::span<const parkan::Areal> of(Scene& scene) {
    const Terrain* terrain = missionTerrainOf(scene);
    if (terrain == nullptr || terrain->map() == nullptr) return {};
    areals_ = scene.library().areals(assets::arealsOf(terrain->asset()));
    return areals_->value ? std::span(areals_->value->data) : std::span<const parkan::Areal>();
  }

 private:
  assets::Shared<assets::Areals> areals_;
};

bool fitsInMission(const Node& node, Scene& scene) {
  if (node.as<Terrain>() != nullptr) return &node == missionTerrainOf(scene);
  if (const auto* sky = node.as<Sky>()) {
    const Mission* mission = Mission::of(scene);
    return mission != nullptr &&
           equalIgnoringCase(assets::folderOf(sky->asset()), assets::folderOf(mission->source()));
  }
  if (node.as<ClanBase>() != nullptr || node.as<Zone>() != nullptr) {
    return Clan::owning(node) != nullptr;
  }
  if (node.as<RegionCorner>() != nullptr) return node.parent()->as<Region>() != nullptr;
  return std::ranges::contains(
      std::array{&Spatial::nodeType(), &Mission::nodeType(), &Clan::nodeType(),
                 &MissionObject::nodeType(), &Region::nodeType(), &Deposit::nodeType()},
      &node.type());
}

}  // namespace

std::vector<MissionProblem> findProblems(Scene& scene) {
  const Result<MissionDraft> draft = draftMission(scene);
  if (!draft) {
    const Node* culprit = scene.root().find(draft.error().ref);
    return {{culprit != nullptr ? culprit->id() : 0, "Cannot be written: " + draft.error().cause,
             true}};
  }
  Problems problems;
  checkText(problems, *draft->header, draft->header->title());
  checkClans(problems, *draft);
  checkObjects(problems, *draft);
  checkSites(problems, *draft, scene.ground(), scene.extension<WalkableGround>().of(scene));
  checkDeletions(problems, *draft);
  checkRegions(problems, *draft);
  std::ranges::stable_partition(problems, &MissionProblem::blocksExport);
  return problems;
}

std::string describeLeftOut(Scene& scene) {
  constexpr std::size_t kMostNamed = 5;
  std::string names;
  std::size_t count = 0;
  scene.root().forEach([&](const Node& node) {
    if (node.parent() == nullptr || fitsInMission(node, scene) || ++count > kMostNamed) return;
    names += (count > 1 ? ", " : "") + node.name();
  });
  if (count > kMostNamed) names += text(" and {} more", count - kMostNamed);
  return count == 0 ? "" : text("Left out, since a mission cannot hold them: {}.", names);
}

}  // namespace hangar
