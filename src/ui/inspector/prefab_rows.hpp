#pragma once

#include <array>
#include <vector>

#include "editor/prefabs/overrides.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// The Inspector's section for a node that is, or is in, an instance of a prefab.
class PrefabRows {
 public:
  void draw(Editor& editor, const Node& selected);

 private:
  Result<std::vector<Override>> overrides_;
  std::array<std::uint64_t, 3> revisions_{};  ///< The instance's id, the scene's and the library's.
};

}  // namespace hangar::ui
