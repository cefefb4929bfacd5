#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assets/file_reader.hpp"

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
  /// What it was called before, under which models go on finding it.
  std::vector<std::string> formerRefs{};

  bool operator==(const OwnFile&) const = default;
};

/// By the key of their refs.
using OwnFiles = std::map<std::string, OwnFile>;
/// The same, where none takes a file away.
using FileChanges = std::map<std::string, std::optional<OwnFile>>;

}  // namespace hangar::assets
