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
  void choose(std::string folder);
  /// Call it in each frame. If the chosen one is gone, the nearest above it is chosen.
  void follow(const assets::Library& library);
  /// As a list of this size. Says whether one was clicked that has nothing to unfold.
  bool draw(Vec2 size);

 private:
  struct Place {
    std::string prefix;
    std::string name;
    int depth = 0;
    bool hasChildren = false;
  };

  std::vector<Place> places_;
  std::uint64_t revision_ = UINT64_MAX;
  std::set<std::string> unfolded_{""};
  std::string chosen_;
};

}  // namespace hangar::ui
