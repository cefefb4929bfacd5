#pragma once

#include "ui/assets/asset_commands.hpp"
#include "ui/layout/panel.hpp"

namespace hangar::ui {

/// What has been changed in the dropped files, to save or to revert.
class ModsPanel : public Panel {
 public:
  ModsPanel(Editor& editor, AssetFocus& focus);

  void draw() override;
  std::size_t badge() const override { return editor_.engine().library().mods().size(); }

 private:
  /// `mod` is null for the row of a whole file.
  void drawRow(const std::string& ref, const assets::Mod* mod);

  Editor& editor_;
  AssetFocus& focus_;
};

}  // namespace hangar::ui
