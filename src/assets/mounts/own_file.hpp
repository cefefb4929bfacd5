#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/mounts/file_reader.hpp"

namespace hangar::assets {

/// Bytes that never change, which any number of files, projects and undo steps share.
struct Content {
  std::string hash;
  std::uint64_t size = 0;
  FileId file = 0;
  std::shared_ptr<const Buffer> held{};  ///< The bytes, if they are in memory and not in `file`.
};

/// A file of the project.
struct OwnFile {
  std::string ref;  ///< It starts with `kProjectMount`.
  std::shared_ptr<const Content> content;
  /// The file's earlier refs, under which models still find it.
  std::vector<std::string> formerRefs{};

  bool operator==(const OwnFile&) const = default;
};

/// By the key of their refs.
using OwnFiles = std::map<std::string, OwnFile>;
/// By the key of their refs. An empty value removes the file.
using FileChanges = std::map<std::string, std::optional<OwnFile>>;

}  // namespace hangar::assets
