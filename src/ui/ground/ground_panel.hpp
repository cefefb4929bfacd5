#pragma once

#include "editor/document/field_edit.hpp"
#include "editor/editor.hpp"
#include "editor/scene_view/tool_settings.hpp"
#include "ui/ground/swatches.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar {
class Terrain;
}

namespace hangar::ui {

/// The settings of the tools that sculpt, paint, scatter and place, and the map's water.
class GroundPanel : public Panel {
 public:
  GroundPanel(Editor& editor, ToolSettings& settings);

  void draw() override;
  bool inGesture() const override { return flooding_.active(); }

 private:
  void drawBrush(bool withStrength);
  void drawSculpt();
  void drawPaint(const Terrain& terrain);
  void drawMix();
  void drawScatter();
  void drawPlace();
  /// A field for scenery and units, and one for models. Gives what was chosen in either.
  std::optional<std::string> chooseAsset(std::string_view name, std::string_view current);
  void drawLiquid(const Terrain& terrain);
  void drawMap(const Terrain& terrain);

  Editor& editor_;
  ToolSettings& settings_;
  GroundSettings& ground_;
  Swatches swatches_;
  AssetField assets_;
  FieldEdit flooding_;  ///< While the level is dragged.
};

}  // namespace hangar::ui
