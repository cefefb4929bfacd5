#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/file.hpp"

namespace hangar::assets {

/// The files in effect, by ref.
class Index {
 public:
  /// Returns whether it took the place of another file.
  bool add(std::shared_ptr<const File> file);

  /// The error names the file if that is missing or damaged, and otherwise the entry.
  Result<Source> find(std::string_view ref) const;
  /// Sorted by ref; good until the next `add`.
  const std::vector<Listed>& list(std::optional<Kind> kind) const;
  std::vector<Error> problems() const;

 private:
  std::map<std::string, std::shared_ptr<const File>> files_;
  mutable std::map<std::optional<Kind>, std::vector<Listed>> lists_;
};

}  // namespace hangar::assets
