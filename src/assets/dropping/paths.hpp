#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/mounts/file_reader.hpp"

// The paths that dropped files come with, and what the game's own look like.
namespace hangar::assets {

/// With forward slashes, and without empty parts, dots or the colon that would start an entry.
std::string tidyPath(std::string_view path);
/// Tidies each path, and leaves out what file managers add, such as the `._*` files of a Mac.
void tidyPaths(std::vector<DroppedFile>& files);

/// Whether the game would take a file of this name for an archive of named entries.
bool namedLikeArchive(std::string_view path);

// The functions below take keys, as `keyOf` makes them.

/// Whether the game keeps a file of this name in its top folder.
bool belongsAtRoot(std::string_view leaf);
/// Whether the game keeps an archive of this name in `ui`.
bool belongsInUi(std::string_view leaf);
/// Whether the game has a folder of this name, with its slash, in its top folder.
bool isFolderOfTheGame(std::string_view name);

/// The name of the last folder in `folder`, with its slash.
std::string_view lastPartOf(std::string_view folder);

}  // namespace hangar::assets
