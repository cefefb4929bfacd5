#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "assets/mounts/file_reader.hpp"

namespace hangar::assets {

/// The files of one drop, split into the user's own and the rest.
struct Origins {
  /// Models, pictures and sounds from other programs, and the files that they name.
  std::vector<DroppedFile> own;
  /// The game's, and any that only their contents can tell about, such as a scene file.
  std::vector<DroppedFile> others;
  /// How many models were left out, by the name of their format.
  std::map<std::string_view, std::size_t> unsupported;
  std::vector<std::string> packed;  ///< Archives of other kinds than zip.
  /// How many other files of a pack were left out, such as its web links and its read-me.
  std::size_t leftOut = 0;
};

/// From the paths alone, which come out tidy. Whatever lies inside the game's folder is the game's.
Origins sortByOrigin(std::vector<DroppedFile> files);

}  // namespace hangar::assets
