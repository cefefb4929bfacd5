#include "assets/mission.hpp"

#include <algorithm>

#include "parkan/assembly.hpp"

namespace hangar::assets {
namespace {

std::string withSlashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

}  // namespace

std::string installOf(std::string_view missionRef) {
  const std::size_t missions = ("/" + asciiLower(missionRef)).rfind("/missions/");
  return std::string(missionRef.substr(0, missions == std::string::npos ? 0 : missions));
}

std::string refOf(const parkan::MissionObject& object, std::string_view install) {
  return object.isScenery() ? text("{}{}:{}", install, parkan::kPrototypeArchive, object.resource)
                            : text("{}{}", install, withSlashes(object.resource));
}

std::string storedPathOf(std::string ref, std::string_view install) {
  if (equalIgnoringCase(ref.substr(0, install.size()), install)) ref.erase(0, install.size());
  std::ranges::replace(ref, '/', '\\');
  return ref;
}

std::string mapRefOf(const parkan::Mission& mission, std::string_view install) {
  return text("{}{}.msh", install, withSlashes(mission.mapStem));
}

}  // namespace hangar::assets
