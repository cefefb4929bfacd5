#pragma once

#include <string>
#include <vector>

#include "assets/mounts/index.hpp"

namespace hangar::assets {

/// Where the files of one drop go.
struct Placement {
  std::vector<Mount> mounts{};  ///< The lowest first.
  std::vector<Error> problems{};
  std::vector<std::string> notes{};  ///< A sentence for each file or folder that was moved.
};

/// Finds the game's top folders in a drop, from the paths alone, and makes each path the way from
/// there. The most complete install is the main one, and any other keeps its folder's name in
/// front. Whatever is less than an install becomes an overlay.
Placement placeFiles(std::vector<DroppedFile> files, const Index& index);

/// Whether files with these refs are a whole copy of the game.
bool isInstall(std::span<const DroppedFile> files);

}  // namespace hangar::assets
