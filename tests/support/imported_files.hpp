#pragma once

#include <string>
#include <utility>
#include <vector>

#include "assets/ref.hpp"
#include "support/dropped_files.hpp"

namespace hangar {

/// Paths and contents.
using ImportedFiles = std::vector<std::pair<std::string, std::string>>;

inline std::string ownRef(std::string_view path) {
  return std::string(assets::kProjectMount).append(path);
}

/// Makes them files of the project, and pumps until nothing is left to read.
inline void importFiles(DroppedFiles& files, assets::Library& library, const ImportedFiles& list) {
  assets::FileChanges changes;
  for (const auto& [path, contents] : list) {
    const Bytes bytes = bytesOf(contents);
    const assets::FileId id = files.inMemory(path, {bytes.begin(), bytes.end()}).id;
    const assets::Content content{.hash = std::to_string(id), .size = bytes.size(), .file = id};
    changes[assets::keyOf(ownRef(path))] = {ownRef(path),
                                            std::make_shared<assets::Content>(content)};
  }
  library.exchangeFiles(changes);
  files.pump();
}

}  // namespace hangar
