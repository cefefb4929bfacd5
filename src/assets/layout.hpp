#pragma once

#include <string_view>
#include <vector>

#include "assets/file_reader.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// Whether the game would take a file of this name for an archive of named entries.
bool namedLikeArchive(std::string_view path);

/// Finds the install's root in one drop, from the paths alone, and makes each path `mount` plus
/// the way from that root. A folder that would overwrite files of the main install keeps its own
/// name in front instead; the result has one note for each of those.
std::vector<Error> placeFiles(std::vector<DroppedFile>& files, std::string_view mount);

}  // namespace hangar::assets
