#include "assets/dropping/strays.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "assets/dropping/paths.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

/// The one file of the game of this kind whose ref ends with `path`, if there is exactly one.
std::optional<std::string> onlyPlaceOf(std::string_view path, Kind kind, const Index& index) {
  const std::string ending = "/" + keyOf(path);
  std::optional<std::string> place;
  for (const Listed& file : index.list(kind)) {
    if (!mountOf(file.ref).empty() || !("/" + keyOf(file.ref)).ends_with(ending)) continue;
    if (place) return std::nullopt;
    place = file.ref;
  }
  return place;
}

/// Strips the suffix that browsers and file managers add to a duplicate: "a (1).lib", "a(2).lib",
/// "a - Copy.lib", "a copy 2.lib". The game's own names have no space or bracket.
std::string originalName(std::string_view leaf) {
  const std::size_t dot = leaf.rfind('.');
  return text("{}{}", leaf.substr(0, std::min(leaf.find_first_of(" ("), dot)), leaf.substr(dot));
}

std::optional<std::string> homeOfFile(std::string_view path, const Index& index) {
  if (extensionOf(path) == ".dat" && !keyOf(path).starts_with("units/")) {
    return onlyPlaceOf(beside(path, originalName(leafOf(path))), Kind::Unit, index);
  }
  if (!namedLikeArchive(path) || !folderOf(path).empty()) return std::nullopt;
  std::string name = originalName(path);
  if (belongsAtRoot(keyOf(name))) return name;
  if (belongsInUi(keyOf(name))) return "ui/" + name;
  return onlyPlaceOf(name, Kind::Archive, index);
}

/// If `path` shows that a folder above it is a mission, a campaign or a map, returns that folder
/// and the path where it belongs in the game.
std::optional<std::pair<std::string, std::string>> homeOfFolder(std::string_view path,
                                                                const Index& index) {
  const std::string key = keyOf(path);
  std::string_view folder = folderOf(path);
  if (folder.empty() || isFolderOfTheGame(key.substr(0, key.find('/') + 1))) return std::nullopt;
  const auto into = [&](std::string_view parent) {
    return std::pair(std::string(folder), text("{}{}", parent, lastPartOf(folder)));
  };
  if (leafOf(key) == "land.msh") return into("DATA/MAPS/");
  if (leafOf(key) != "data.tma") return std::nullopt;
  if (keyOf(lastPartOf(parentOf(folder))).starts_with("campaign.")) {
    folder = parentOf(folder);
    return into("MISSIONS/CAMPAIGN/");
  }
  const auto known = onlyPlaceOf(path.substr(parentOf(folder).size()), Kind::Mission, index);
  return into(known ? parentOf(folderOf(*known)) : "MISSIONS/");
}

}  // namespace

bool relocateStrays(std::vector<DroppedFile>& files, const Index& index,
                    std::vector<std::string>& notes) {
  const std::size_t notesBefore = notes.size();
  const auto note = [&](std::string_view from, std::string_view to) {
    notes.push_back(tr("{} is used as {}", from, to));
  };

  std::map<std::string, std::string, std::less<>> folders;
  std::set<std::string> present;
  for (const DroppedFile& file : files) {
    present.insert(keyOf(file.path));
    const auto home = homeOfFolder(file.path, index);
    if (home && folders.insert(*home).second) note(home->first, home->second);
  }
  for (DroppedFile& file : files) {
    std::string_view folder = folderOf(file.path);
    while (!folder.empty() && !folders.contains(folder)) folder = parentOf(folder);
    if (!folder.empty()) {
      file.path.replace(0, folder.size(), folders.find(folder)->second);
      continue;
    }
    // If the correctly named file is present too, this copy is a backup, so leave it alone.
    const std::optional<std::string> home = homeOfFile(file.path, index);
    if (!home || present.contains(keyOf(*home))) continue;
    note(file.path, *home);
    file.path = *home;
  }
  return notes.size() > notesBefore;
}

}  // namespace hangar::assets
