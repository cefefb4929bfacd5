#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/later.hpp"
#include "core/result.hpp"

namespace hangar {

class Mission;
class Scene;

enum class Packaging : std::uint8_t {
  InPlace,     ///< Only the files that an edit can change, in the mission's own folder.
  NewMission,  ///< A copy of the whole folder, under the name in its property "folder".
};

struct MissionPackage {
  std::string folder;                   ///< From the install's root, such as "MISSIONS/Single.03".
  std::map<std::string, Buffer> files;  ///< By their paths from there.
  std::vector<std::string> lossy{};     ///< The models that lose something as scenery.
};

/// Whether its title is another than the one that it was loaded with.
bool isRetitled(const Mission& mission);

/// The ref of the sky that it shows, if that is another mission's of the same game. Otherwise
/// empty.
std::string otherSkyOf(Scene& scene);

/// Takes the scene as it is now, and answers once the mission's other files are read. It has the
/// map too if the game lacks that, and then a minimap.
Later<Result<MissionPackage>> packageMission(Scene& scene, Packaging packaging);

}  // namespace hangar
