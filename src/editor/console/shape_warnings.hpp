#pragma once

#include "editor/editor.hpp"

namespace hangar {

/// Says in the console why something that is allowed cannot be seen: a node with a scale of zero,
/// or one whose parents' scales multiply past every number.
class ShapeWarnings {
 public:
  explicit ShapeWarnings(Editor& editor);

 private:
  void watchScene();
  void examine(const Node& top);

  Editor& editor_;
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
