#include "mission/problems/routes.hpp"

#include <algorithm>
#include <ranges>

#include "land/walkable.hpp"
#include "parkan/unit/assembly.hpp"
#include "scene/queries.hpp"

namespace hangar {

void checkRoutes(std::vector<MissionProblem>& problems, const MissionDraft& draft,
                 std::span<const parkan::Areal> areals) {
  const std::vector<parkan::Clan>& clans = draft.mission.clans;
  const auto isMoved = [&](std::size_t number) {
    return draft.hasOtherMap || draft.clans[number]->isNew() ||
           clans[number].base != draft.clans[number]->record().get().base;
  };
  if (areals.empty() || std::ranges::none_of(std::views::iota(0UZ, clans.size()), isMoved)) return;

  std::vector<Box> bridges;
  for (const MissionObject* object : draft.objects) {
    if (object->role() == parkan::Assembly::kBridgeHalf) bridges.push_back(boundsOf(*object));
  }
  const std::vector<int> districts = land::districtsOf(areals, bridges);
  const auto districtOf = [&](std::size_t number) {
    const parkan::Areal* areal = parkan::arealAt(areals, clans[number].base);
    return areal != nullptr ? districts[areal - areals.data()] : 0;
  };
  for (std::size_t number = 0; number < clans.size(); ++number) {
    const parkan::ClanType type = clans[number].type;
    if (type != parkan::ClanType::Player && type != parkan::ClanType::Computer) continue;
    const ClanBase* base = baseOf(*draft.clans[number]);
    const NodeId node = base != nullptr ? base->id() : draft.clans[number]->id();
    if (districtOf(number) == 0 && isMoved(number)) {
      problems.push_back(
          {node, tr("The base of {} is not on walkable ground", clans[number].name)});
    } else if (districtOf(0) != 0 && districtOf(number) != districtOf(0) &&
               (isMoved(number) || isMoved(0))) {
      problems.push_back({node, tr("The base of {} cannot be reached on foot from that of {}",
                                   clans[number].name, clans[0].name)});
    }
  }
}

}  // namespace hangar
