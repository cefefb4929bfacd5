#pragma once

#include <set>
#include <string>
#include <vector>

#include "assets/library.hpp"

namespace hangar::ui {

/// The folders and archives that are mounted, to choose one of.
class FolderTree {
 public:
  /// The ref prefix of the chosen folder or archive: "UNITS/", "bases.rlb:", or empty for all.
  const std::string& chosen() const { return chosen_; }
  void choose(std::string folder);
  /// Call in each frame. If the chosen folder is gone, its nearest ancestor is chosen.
  void follow(const assets::Library& library);
  /// Draws a list of this size. Says whether a row with nothing to unfold was clicked.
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
