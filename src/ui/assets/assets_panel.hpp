#pragma once

#include "editor/assets/thumbnails.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/assets/folder_tree.hpp"
#include "ui/assets/shelves.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/asset_list.hpp"

namespace hangar::ui {

/// The catalogue, or every raw file and entry, and the ways from there into the scene.
class AssetsPanel : public Panel {
 public:
  AssetsPanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  using Found = std::span<const assets::Listed* const>;

  void drawPlaces();
  void drawToolbar(bool withPlaces);
  void drawKindFilter();
  void drawAssets();
  void drawNothingFound();
  void moveSelection(Found found, std::size_t columns, const List& list);
  void drawRow(const assets::Listed& asset, std::string_view title);
  void drawTile(const assets::Listed& asset, std::string_view title, float width);
  /// For the row or tile that was just drawn.
  void takeInput(const assets::Listed& asset, const Row& item);
  void drawContextMenu();
  /// Adds the selected asset to the scene, or plays it. None if it is of no such kind.
  const Command* mainAction() const;

  Editor& editor_;
  AssetFocus& focus_;
  AssetList list_;
  FolderTree folders_;
  Shelves shelves_;
  Thumbnails thumbnails_;
  bool raw_ = false;
  bool tiled_ = true;
  bool wantsMenu_ = false;
};

}  // namespace hangar::ui
