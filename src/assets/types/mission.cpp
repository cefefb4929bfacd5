#include "assets/types/mission.hpp"

#include <algorithm>

#include "assets/ref.hpp"
#include "core/encoding.hpp"
#include "parkan/unit/assembly.hpp"

namespace hangar::assets {
namespace {

std::string withSlashes(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return path;
}

}  // namespace

std::string titleOf(Bytes descr, std::string_view missionRef) {
  std::string title = gameText(descr);
  title.resize(std::min(title.find_first_of("\r\n"), title.size()));
  title.erase(title.find_last_not_of(" \t") + 1);
  title.erase(0, title.find_first_not_of(" \t"));
  if (!title.empty()) return title;
  const std::string_view folder = folderOf(missionRef);
  return std::string(leafOf(folder.empty() ? missionRef : folder.substr(0, folder.size() - 1)));
}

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
