#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/library.hpp"

namespace hangar {

/// What Check Game Files found. It names files and entries, and holds none of their contents.
struct CheckReport {
  struct Count {
    assets::Kind kind;
    std::size_t found;
    std::string_view retail;  ///< In the first part of the game, as the public projects count.
  };

  /// It leaves out the demo pack and the project's own files.
  CheckReport(const assets::Library& library, const assets::Report& report);

  /// "3 problems. 85 of 85 archives and missions are written back whole, 84 byte for byte."
  std::string verdict;
  std::vector<Count> counts;
  std::vector<Error> problems;

  /// To paste into a bug report.
  std::string asText() const;
};

/// "Models", "Skies".
std::string pluralOf(assets::Kind kind);

}  // namespace hangar
