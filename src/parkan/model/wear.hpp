#pragma once

#include <string>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace hangar::parkan {

/// The names behind a model's material and lightmap numbers. Rows count by position.
struct Wear {
  std::vector<std::string> materials{};
  std::vector<std::string> lightmaps{};

  bool operator==(const Wear&) const = default;
};

/// Takes any line ends and blanks.
Result<Wear> readWear(Bytes payload);
/// Fails without materials, or on a name that is empty, has a blank or is not in Windows-1251.
Result<Buffer> writeWear(const Wear& wear);

}  // namespace hangar::parkan
