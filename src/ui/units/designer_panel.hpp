#pragma once

#include <memory>
#include <optional>
#include <string>

#include "assets/units/build.hpp"
#include "parkan/unit/research.hpp"
#include "ui/layout/panel.hpp"
#include "ui/units/unit_picture.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar::ui {

/// Puts a unit together from the parts that fit, as the game's constructor does.
class DesignerPanel : public Panel {
 public:
  /// Adds the commands that lead to it.
  DesignerPanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  /// One of the project's designs. Any other unit is copied first, and a chassis starts a new one.
  void open(const std::string& ref);
  void drawStart();
  void followRename();
  void drawBar();
  void drawFigures(const assets::Build& build) const;
  void drawPlaces(const assets::Build& build, std::span<const parkan::Place> places);
  void drawChoices(const assets::Build& build, const std::optional<parkan::Place>& place);
  void drawReshaping(const std::string& prototype);
  /// Says whether it was clicked.
  bool tile(std::string_view name, const assets::Listed& asset, std::string_view title,
            bool current);
  void fit(std::string prototype) const;

  Editor& editor_;
  Thumbnails thumbnails_;
  AssetField units_;
  AssetField models_;
  std::string ref_;
  std::unique_ptr<UnitPicture> picture_;
  assets::Shared<assets::Build> build_;
  assets::Shared<parkan::Research> research_;
  std::optional<std::size_t> place_;  ///< None is the chassis.
  bool listsDemo_ = false;            ///< Whether the start lists the demo's chassis beside a game.
};

}  // namespace hangar::ui
