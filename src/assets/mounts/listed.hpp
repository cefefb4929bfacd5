#pragma once

#include <cstdint>
#include <string>

#include "assets/kind.hpp"

namespace hangar::assets {

/// A file or an entry, as a list shows it.
struct Listed {
  /// Spelled as on disk, or `archive:#N` where the name would find another entry.
  std::string ref;
  Kind kind = Kind::File;
  std::uint64_t size = 0;  ///< Unpacked.

  bool operator==(const Listed&) const = default;
};

}  // namespace hangar::assets
