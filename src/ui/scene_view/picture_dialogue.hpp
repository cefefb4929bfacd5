#pragma once

#include <string>

#include "core/math.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// Asks which view to export as a PNG, and how large.
class PictureDialogue {
 public:
  /// Adds the command that opens it.
  explicit PictureDialogue(Editor& editor);

  void draw();

 private:
  Editor& editor_;
  bool opening_ = false;
  std::string viewport_;  ///< Empty for the Scene view.
  Size size_{1920, 1080};
};

}  // namespace hangar::ui
