#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/api/page_api.hpp"
#include "ui/layout/panel.hpp"

namespace hangar {
struct MissionLogic;
}

namespace hangar::ui {

/// Makes room for the page's code editor, tells it of the script that was last selected, and
/// stores what is typed there.
class ScriptPanel : public Panel {
 public:
  ScriptPanel(Editor& editor, PageApi& api);

  void draw() override;
  float toolsWidth() const override { return 120; }
  void drawTools() override;

  /// Selects the script, comes to the front and takes the keyboard.
  void open(ScriptPlace place);

 private:
  /// An error of the last run, which holds for as long as the source stays as it was.
  struct RunError {
    std::string source;
    int line = 0;
    std::string message;
  };

  /// A `Script` or a `ClanScript`.
  const Node* script() const;
  void followSelection();
  void store();
  /// Sends the script to the page, if anything has changed.
  void tellPage(const Node& script);

  Editor& editor_;
  NodeId shown_ = 0;
  int opening_ = 0;                   ///< Counts the scripts shown, so that no typing goes astray.
  std::optional<std::string> draft_;  ///< Typed, and not yet stored.
  std::optional<std::string>
      checkedSource_;  ///< The source that the page's problems were found in.
  std::shared_ptr<const MissionLogic> logic_;  ///< What a clan script's problems depend on.
  std::optional<int> jumpTo_;
  std::map<NodeId, RunError> errors_;
};

}  // namespace hangar::ui
