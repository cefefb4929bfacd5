#pragma once

#include "editor/ground/new_map.hpp"
#include "ui/ground/swatches.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar::ui {

/// Asks what a new map is to be made from, and shows a plan of a generated one.
class NewMapDialogue {
 public:
  /// Adds the command that opens it.
  explicit NewMapDialogue(Editor& editor);

  void draw();

  /// A map has been made.
  Signal<> made;

 private:
  enum class Shape : std::uint8_t { Flat, Hills, Islands, Canyons, Picture };

  void drawShape();
  void drawPlan();
  void drawCover();
  MapRecipe recipe() const;
  void create(bool inNewScene);

  Editor& editor_;
  AssetField pictures_;
  Swatches swatches_;
  bool opening_ = false;
  Shape shape_ = Shape::Islands;
  MapRecipe recipe_;
  bool coverChosen_ = false;
  land::Relief plan_;
  std::pair<Shape, int> planned_{};
};

}  // namespace hangar::ui
