#pragma once

#include <string>
#include <vector>

#include "editor/editor.hpp"

namespace hangar {

/// The archive called `name` that serves `ref`: the one in the nearest folder, or else at the root.
std::string archiveServing(const assets::Library& library, std::string_view ref,
                           std::string_view name);

/// The game's files that it takes to show `scene`, sorted: those that its refs name, and the shared
/// archives of materials and textures that serve them.
std::vector<std::string> filesNeededBy(Scene& scene);

/// Keeps the page told which files the editor's scene still waits for.
class MissingFiles {
 public:
  explicit MissingFiles(Editor& editor);

 private:
  void watchScene();
  void update();

  Editor& editor_;
  std::vector<std::string> reported_;
  bool stale_ = false;
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
