#include "mission/file/export.hpp"

#include <algorithm>

#include "editor/ground/map_export.hpp"
#include "mission/file/drafting.hpp"
#include "scene/ground/ground.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {
namespace {

Result<> draftRegions(Scene& scene, MissionDraft& draft) {
  const auto [nodes, firstNew] = inFileOrder<Region>(scene, draft.header->loadedRegions());
  for (const Region* node : nodes) {
    parkan::Region region = HANGAR_TRY(recordOf(*node));
    region.id = node->number();

    std::size_t count = 0;
    for (const NodePtr& child : node->children()) {
      const auto* corner = child->as<RegionCorner>();
      if (corner == nullptr) continue;
      if (count == region.points.size()) region.points.emplace_back(0);
      takePosition(region.points[count++], *corner);
    }
    region.points.resize(count);
    draft.mission.regions.push_back(std::move(region));
    draft.regions.push_back(node);
  }
  draft.firstNewRegion = firstNew;
  return {};
}

Result<> draftDeposits(Scene& scene, MissionDraft& draft) {
  for (const Deposit* node : oldestFirst<Deposit>(scene)) {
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
  if (terrain == nullptr) return;
  const std::string install = assets::installOf(draft.header->source());
  draft.writesMap = MapExport::isNew(*terrain, install);
  const std::string ref =
      draft.writesMap ? install + MapExport::newFolderOf(*terrain) + "/land.msh" : terrain->asset();
  if (ref.empty() || equalIgnoringCase(ref, assets::mapRefOf(draft.mission, install))) return;
  draft.mission.mapStem = assets::storedPathOf(ref.substr(0, ref.rfind('.')), install);
  draft.hasOtherMap = true;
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

}  // namespace hangar
