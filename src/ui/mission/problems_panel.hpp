#pragma once

#include <array>
#include <string>
#include <vector>

#include "editor/console/console.hpp"
#include "mission/problems/problems.hpp"
#include "ui/layout/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// What the game would make of the open mission, and the way to its export.
class ProblemsPanel : public Panel {
 public:
  explicit ProblemsPanel(Editor& editor);

  void draw() override;
  std::size_t badge() const override { return report().problems.size(); }

  Signal<ScriptPlace> scriptAsked;

 private:
  struct Report {
    std::vector<MissionProblem> problems{};
    std::string leftOut{};
  };

  /// Worked out again after each edit, but not during one or in Play.
  const Report& report() const;
  void drawRow(const MissionProblem& problem);

  Editor& editor_;
  mutable Report report_;
  mutable std::array<std::uint64_t, 2> revisions_{};  ///< Of the scene and the library.
};

}  // namespace hangar::ui
