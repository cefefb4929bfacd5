#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar {

class Mission;
class Scene;

enum class Packaging : std::uint8_t {
  InPlace,     ///< Only the files that an edit can change, in the mission's own folder.
  NewMission,  ///< A copy of the whole folder, under the name in its property "folder".
};

struct MissionPackage {
  struct File {
    std::string path;  ///< From the install's root.
    Buffer bytes;
  };

  std::string folder;  ///< From the install's root, such as "MISSIONS/Single.03".
  std::vector<File> files;
};

/// Whether its title is another than the one that it was loaded with.
bool isRetitled(const Mission& mission);

/// Takes the scene as it is now; `done` is called once, when the mission's other files are read.
void packageMission(Scene& scene, Packaging packaging,
                    std::function<void(Result<MissionPackage>)> done);

}  // namespace hangar
