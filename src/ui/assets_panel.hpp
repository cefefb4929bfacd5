#pragma once

#include <string>

#include "ui/asset_list.hpp"
#include "ui/panel.hpp"

namespace hangar {
class Editor;
}

namespace hangar::ui {

/// What is mounted, and the ways from there into the scene.
class AssetsPanel : public Panel {
 public:
  explicit AssetsPanel(Editor& editor);

  void draw() override;

 private:
  void drawToolbar();
  void drawKindFilter();
  void drawRows();
  /// Says whether it was double-clicked.
  bool drawRow(const assets::Listed& asset);
  void drawContextMenu();
  bool canAddSelected() const;
  void addSelected();
  bool soundSelected() const;
  void playSelected();

  Editor& editor_;
  AssetList list_;
  std::string selected_;
  bool wantsMenu_ = false;
};

}  // namespace hangar::ui
