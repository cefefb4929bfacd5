#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "assets/ref.hpp"
#include "core/result.hpp"

namespace hangar::assets {

/// The problems reported so far, so that none is reported twice.
class ProblemLog {
 public:
  /// Returns whether the problem is new. Its wording, which varies by caller, is not compared.
  bool add(const Error& problem) {
    constexpr std::size_t kMostKept = 20'000;  // A script can name ever new files.
    const bool isNew =
        byFile_[keyOf(fileOf(problem.ref))].emplace(keyOf(problem.ref), problem.fault).second;
    if (isNew && ++count_ % kMostKept == 0) byFile_.clear();
    return isNew;
  }
  /// For a file that has been dropped again.
  void forget(std::string_view path) { byFile_.erase(keyOf(path)); }

 private:
  std::size_t count_ = 0;
  std::map<std::string, std::set<std::pair<std::string, Fault>>> byFile_;
};

}  // namespace hangar::assets
