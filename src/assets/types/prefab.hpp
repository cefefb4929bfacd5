#pragma once

#include <string>
#include <string_view>

namespace hangar::assets {

constexpr std::string_view kPrefabExtension = ".prefab";

/// The text of a prefab, which only `scene/file/prefab_file.hpp` can read.
struct Prefab {
  std::string text;
};

}  // namespace hangar::assets
