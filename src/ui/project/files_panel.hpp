#pragma once

#include "ui/assets/asset_commands.hpp"
#include "ui/layout/panel.hpp"

namespace hangar::ui {

/// The mounts in their order, the topmost first, each to look into or to remove.
class FilesPanel : public Panel {
 public:
  FilesPanel(Editor& editor, AssetFocus& focus);

  void draw() override;
  /// The mounts that are not whole.
  std::size_t badge() const override;

 private:
  void drawProject();
  void drawMount(const assets::Mount& mount);
  void drawFile(const assets::Mount& mount, const assets::DroppedFile& file);

  Editor& editor_;
  AssetFocus& focus_;
  assets::MountId unfolded_ = 0;
};

}  // namespace hangar::ui
