#pragma once

#include <optional>
#include <vector>

#include "parkan/mission.hpp"
#include "scene/mission/clan.hpp"
#include "scene/mission/markers.hpp"
#include "scene/mission/mission.hpp"
#include "scene/mission/mission_object.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {

/// The mission that a scene stands for. Ids, owners, hosts and relations are worked out here rather
/// than kept in step by each edit, so no way of editing a scene can leave them inconsistent.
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
};

/// Fails if the scene is no mission, or holds a record that cannot be read or made to fit its node.
/// The error's ref is then that node's name.
Result<MissionDraft> draftMission(Scene& scene);

/// The one whose map the mission names: the oldest. Null if there is none.
const Terrain* missionTerrainOf(Scene& scene);

/// The bytes of `data.tma`. An untouched mission comes back as it was, and an edit changes only the
/// fields that it must.
Result<Buffer> exportMission(Scene& scene);

/// What `clan` says of the clan called `other`. One that it does not list is hostile.
parkan::Stance stanceTowards(const parkan::Clan& clan, std::string_view other);

}  // namespace hangar
