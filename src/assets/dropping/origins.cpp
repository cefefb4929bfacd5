#include "assets/dropping/origins.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "assets/dropping/paths.hpp"
#include "assets/importers/format.hpp"
#include "assets/ref.hpp"

namespace hangar::assets {
namespace {

/// The file's folder, if the file proves that folder to be the game's. Asset packs also have
/// folders such as UI and Music, so only the game's own file names count as proof.
std::optional<std::string_view> gameFolderImpliedBy(std::string_view key) {
  const std::string_view leaf = leafOf(key);
  const std::string_view folder = folderOf(key);
  const bool isTrack = lastPartOf(folder) == "music/" && leaf.starts_with("track") &&
                       leaf.size() == std::string_view("track02.ogg").size() &&
                       leaf.ends_with(".ogg");
  if (belongsAtRoot(leaf) || belongsInUi(leaf) || leaf == "data.tma" || leaf == "land.msh" ||
      isTrack) {
    return folder;
  }
  return std::nullopt;
}

bool mayBeGameFile(std::string_view key) {
  constexpr std::string_view kExtensions = ".rlb .lib .dlb .msh .wea .dat .tma .ske ";
  return key.ends_with(".hangar.json") || belongsAtRoot(leafOf(key)) ||
         (leafOf(key).contains('.') && kExtensions.contains(extensionOf(key) + ' '));
}

}  // namespace

Origins sortByOrigin(std::vector<DroppedFile> files) {
  tidyPaths(files);
  std::set<std::string, std::less<>> gameFolders;
  for (const DroppedFile& file : files) {
    const std::string key = keyOf(file.path);
    if (const auto folder = gameFolderImpliedBy(key)) gameFolders.emplace(*folder);
  }
  const auto insideTheGame = [&](std::string_view key) {
    for (std::string_view folder = folderOf(key); !folder.empty(); folder = parentOf(folder)) {
      if (gameFolders.contains(folder)) return true;
      // Files picked together have no common folder. Among them, only the game's known folders
      // count as the game's, so a loose picture is the user's.
      if (parentOf(folder).empty() && gameFolders.contains("")) return isFolderOfTheGame(folder);
    }
    return false;
  };

  Origins origins;
  std::vector<DroppedFile> unknown;
  for (DroppedFile& file : files) {
    const std::string key = keyOf(file.path);
    const Format* format = formatOf(key, {});
    if (insideTheGame(key) || mayBeGameFile(key)) {
      origins.others.push_back(std::move(file));
    } else if (key.ends_with(".7z") || key.ends_with(".rar")) {
      origins.packed.push_back(std::move(file.path));
    } else if (format == nullptr) {
      unknown.push_back(std::move(file));
    } else if (format->role == Format::Role::UnsupportedModel) {
      ++origins.unsupported[format->name];
    } else {
      origins.own.push_back(std::move(file));
    }
  }
  const bool isPack = !origins.own.empty() || !origins.unsupported.empty();
  if (isPack && gameFolders.empty()) {
    origins.leftOut = unknown.size();
  } else {
    std::ranges::move(unknown, std::back_inserter(origins.others));
  }
  return origins;
}

}  // namespace hangar::assets
