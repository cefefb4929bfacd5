#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "assets/ref.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// The problems that have been told, so that none is told twice.
class ProblemLog {
 public:
  /// Returns whether it is news. The wording, which depends on who met it, plays no part.
  bool add(const Error& problem) {
    constexpr std::size_t kMostKept = 20'000;  // A script can name ever new files.
    const bool isNews =
        byFile_[keyOf(fileOf(problem.ref))].emplace(keyOf(problem.ref), problem.fault).second;
    if (isNews && ++count_ % kMostKept == 0) byFile_.clear();
    return isNews;
  }
  /// For a file that has been dropped again.
  void forget(std::string_view path) { byFile_.erase(keyOf(path)); }

 private:
  std::size_t count_ = 0;
  std::map<std::string, std::set<std::pair<std::string, Fault>>> byFile_;
};

}  // namespace hangar::assets
