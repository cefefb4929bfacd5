#include "exchange/mission_export.hpp"

#include <algorithm>

#include "exchange/mission_drafting.hpp"
#include "scene/ground.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

Result<> draftRegions(Scene& scene, MissionDraft& draft) {
  const auto [nodes, firstNew] = inFileOrder<Region>(
      scene, [&](const Region& region) { return region.order() < draft.header->loadedRegions(); });
  std::int64_t nextId = 0;
  for (const Region* node : nodes) {
    parkan::Region region = HANGAR_TRY(recordOf(*node));
    if (draft.regions.size() >= firstNew) region.id = static_cast<std::int32_t>(nextId);
    nextId = std::max(nextId, std::int64_t{region.id} + 1);

    std::size_t count = 0;
    for (const NodePtr& child : node->children()) {
      const auto* corner = child->as<RegionCorner>();
      if (corner == nullptr) continue;
      if (count == region.points.size()) region.points.emplace_back(0);
      takeIfChanged(region.points[count++], Vec3(corner->world()[3]), shownPoint);
    }
    region.points.resize(count);
    draft.mission.regions.push_back(std::move(region));
    draft.regions.push_back(node);
  }
  draft.firstNewRegion = firstNew;
  return {};
}

Result<> draftDeposits(Scene& scene, MissionDraft& draft) {
  for (const Deposit* node : scene.tree().listed<Deposit>()) {
    parkan::Deposit deposit = HANGAR_TRY(recordOf(*node));
    takePlanPosition(deposit.position, *node);
    takeIfChanged(deposit.amount, node->amount(), shownAmount);
    takeIfChanged(deposit.discovered, node->discovered(), isSet);
    draft.mission.deposits.push_back(deposit);
  }
  return {};
}

void draftMap(Scene& scene, MissionDraft& draft) {
  const Terrain* terrain = missionTerrainOf(scene);
  if (terrain == nullptr || terrain->asset().empty()) return;
  const std::string install = assets::installOf(draft.header->source());
  const std::string& ref = terrain->asset();
  if (equalIgnoringCase(ref, assets::mapRefOf(draft.mission, install))) return;
  draft.mission.mapStem = assets::storedPathOf(ref.substr(0, ref.rfind('.')), install);
}

}  // namespace

Result<MissionDraft> draftMission(Scene& scene) {
  MissionDraft draft{.header = Mission::of(scene)};
  if (draft.header == nullptr) return fail(Fault::BadRequest, "this scene is not a mission");
  draft.mission = HANGAR_TRY(recordOf(*draft.header));
  draftMap(scene, draft);
  HANGAR_TRY(draftClans(scene, draft));
  HANGAR_TRY(draftObjects(scene, draft));
  HANGAR_TRY(draftRegions(scene, draft));
  HANGAR_TRY(draftDeposits(scene, draft));
  return draft;
}

const Terrain* missionTerrainOf(Scene& scene) {
  const std::span<Terrain* const> all = scene.ground().terrains();
  return all.empty() ? nullptr : std::ranges::min(all, {}, &Node::id);
}

Result<Buffer> exportMission(Scene& scene) {
  return parkan::writeMission(HANGAR_TRY(draftMission(scene)).mission);
}

parkan::Stance stanceTowards(const parkan::Clan& clan, std::string_view other) {
  for (const parkan::Relation& relation : clan.relations) {
    if (equalIgnoringCase(relation.clan, other)) return relation.stance;
  }
  return parkan::Stance::Hostile;
}

}  // namespace hangar
