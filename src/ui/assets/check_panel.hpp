#pragma once

#include <optional>

#include "editor/assets/check_report.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/layout/panel.hpp"

namespace hangar::ui {

/// Checks every dropped file, and shows the report. It adds the command for that.
class CheckPanel : public Panel {
 public:
  CheckPanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  void start();
  void drawProgress(assets::Progress progress);
  void drawReport(const CheckReport& report);

  Editor& editor_;
  AssetFocus& focus_;
  std::optional<CheckReport> report_;
  std::uint64_t checkedRevision_ = 0;
  bool outdated_ = false;
};

}  // namespace hangar::ui
