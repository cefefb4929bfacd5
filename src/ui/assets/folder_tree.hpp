#pragma once

#include <set>
#include <string>
#include <vector>

#include "assets/library.hpp"

namespace hangar::ui {

/// The folders and archives that are mounted, to choose one of.
class FolderTree {
 public:
  /// What the refs in the chosen one start with: "UNITS/", "bases.rlb:", or nothing for all.
  const std::string& chosen() const { return chosen_; }
  /// As a list of this size. Says whether one was clicked that has nothing to unfold.
  bool draw(const assets::Library& library, Vec2 size);

 private:
  struct Place {
    std::string prefix;
    std::string name;
    int depth = 0;
    bool hasChildren = false;
  };

  void gather(const assets::Library& library);

  std::vector<Place> places_;
  std::uint64_t revision_ = UINT64_MAX;
  std::set<std::string> unfolded_{""};
  std::string chosen_;
};

}  // namespace hangar::ui
