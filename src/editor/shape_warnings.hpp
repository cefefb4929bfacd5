#pragma once

#include <set>
#include <string>

#include "editor/editor.hpp"

namespace hangar {

/// Says in the console why something that is allowed cannot be seen: a node with a scale of zero,
/// one whose parents' scales multiply past every number, or a display on a canvas without a size.
class ShapeWarnings {
 public:
  explicit ShapeWarnings(Editor& editor);

 private:
  void watchScene();
  void examine(const Node& top);
  void examineDisplays();

  Editor& editor_;
  std::set<std::string> collapsed_;  ///< The displays that were told of.
  Receiver receiver_;
  Receiver sceneReceiver_;
};

}  // namespace hangar
