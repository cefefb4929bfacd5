#pragma once

#include <vector>

#include "mission/nodes/clan.hpp"
#include "mission/nodes/markers.hpp"
#include "mission/nodes/mission.hpp"
#include "mission/nodes/mission_object.hpp"
#include "parkan/world/mission.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {

/// The mission that a scene stands for.
struct MissionDraft {
  const Mission* header = nullptr;
  parkan::Mission mission{};
  // The node of each record.
  std::vector<const Clan*> clans{};
  std::vector<const MissionObject*> objects{};
  std::vector<const Region*> regions{};
  /// The new objects and regions are the last of their lists, from here on.
  std::size_t firstNewObject = 0;
  std::size_t firstNewRegion = 0;
  bool hasOtherMap = false;  ///< The map differs from the one loaded.
  bool writesMap = false;    ///< The game does not have that map.
};

/// Fails if the scene is no mission, or holds a record that cannot be read or made to fit its node.
/// The error's ref is then that node's name.
Result<MissionDraft> draftMission(Scene& scene);

/// The terrain whose map the mission names: the oldest. Null if there is none.
const Terrain* missionTerrainOf(Scene& scene);

/// The base whose position goes in the clan's record: the last below the clan. Null if none.
const ClanBase* baseOf(const Clan& clan);

/// The bytes of `data.tma`. An untouched mission comes back as it was, and an edit changes only the
/// fields that it must.
Result<Buffer> exportMission(Scene& scene);

}  // namespace hangar
