#pragma once

#include <span>
#include <string>

#include "core/bytes.hpp"

namespace hangar {

struct ZipMember {
  std::string path;  ///< UTF-8, with forward slashes.
  Buffer bytes;
};

/// A plain zip archive, of fewer than 65,536 members and under 4 GiB.
Buffer writeZip(std::span<const ZipMember> members);

}  // namespace hangar
