#pragma once

#include "editor/editor.hpp"

namespace hangar::ui {

/// Offers the templates.
class NewProjectDialogue {
 public:
  /// Adds the command that opens it.
  explicit NewProjectDialogue(Editor& editor);

  void draw();

 private:
  Editor& editor_;
  bool opening_ = false;
};

}  // namespace hangar::ui
