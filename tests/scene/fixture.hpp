#pragma once

#include "support/dropped_files.hpp"
#include "support/scene_building.hpp"

namespace hangar {

/// An empty scene, with a library that holds nothing yet.
struct SceneFixture {
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Test", library};
  Node& root = scene.root();
};

}  // namespace hangar
