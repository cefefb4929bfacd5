#pragma once

#include <array>
#include <string>
#include <vector>

#include "editor/console/console.hpp"
#include "ui/layout/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// The log of problems, each with its file and entry.
class ConsolePanel : public Panel {
 public:
  explicit ConsolePanel(Editor& editor);

  void draw() override;
  /// Warnings and errors.
  std::size_t badge() const override;

  Signal<ScriptPlace> scriptAsked;

 private:
  struct Shown {
    std::size_t line = 0;
    bool isDivider = false;  ///< Above that line, where a run begins or ends.
  };

  void drawToolbar();
  void drawRow(Shown shown);
  void filter();
  void copyShown();

  Editor& editor_;
  std::string search_;
  std::array<bool, 3> hidden_{};  ///< By severity.
  std::vector<Shown> shown_;
  bool stale_ = true;
  Console::Line menuLine_;
  bool wantsMenu_ = false;
};

}  // namespace hangar::ui
