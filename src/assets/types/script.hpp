#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "parkan/logic/script.hpp"

namespace hangar::assets {

constexpr std::string_view kScriptsFolder = "MISSIONS/SCRIPTS/";

/// A clan's `.scr`, with the files that belong to it.
struct Script {
  parkan::Script data;
  Buffer formulas{};
  /// The variables of `varset.var`, and of the script's own `.var`. Empty if the file is missing.
  std::vector<parkan::Variable> shared{};
  std::vector<parkan::Variable> own{};
};

}  // namespace hangar::assets
