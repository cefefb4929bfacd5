#pragma once

#include <string>
#include <vector>

#include "core/later.hpp"
#include "core/result.hpp"
#include "editor/ground/game_files.hpp"

namespace hangar {

class Mission;
class Scene;

struct MissionPackage {
  GameFiles game;
  std::vector<std::string> lossy{};  ///< The refs of the models that lose something as scenery.
};

/// The ref of the scene's sky, if it belongs to another mission of the same game. Otherwise
/// empty.
std::string otherSkyOf(Scene& scene);

/// Takes the scene as it is now, and answers once the mission's other files are read. It has the
/// map too if the game lacks that, and then a minimap. With a `folder`, such as "Single.03", it is
/// a copy of the mission's whole folder under that name. Without one it has only the files that an
/// edit can change, in the mission's own folder.
Later<Result<MissionPackage>> packageMission(Scene& scene, std::string folder);

}  // namespace hangar
