#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "assets/types/mission.hpp"
#include "parkan/world/terrain.hpp"
#include "scene/scene.hpp"

namespace hangar {

/// A mission as an ordinary scene, with its objects grouped by clan. `source` is the ref of its
/// `data.tma`. `ground` may be null; it gives a height to the markers that store none.
Result<std::unique_ptr<Scene>> importMission(const assets::Mission& file, const std::string& source,
                                             const parkan::Terrain* ground,
                                             assets::Library& library);

/// The node for one record. `order` is its place in the file, or `MissionObject::kNew`.
Result<NodePtr> importObject(const parkan::MissionObject& object, int order,
                             std::string_view install);

}  // namespace hangar
