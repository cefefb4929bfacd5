#pragma once

#include <cstdint>
#include <string>

#include "editor/adding/display_layout.hpp"
#include "editor/document/field_edit.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/number_field.hpp"

namespace hangar::ui {

/// Edits the scene's render configuration: a list of displays with their viewports, render targets
/// and pipelines, and beside it the settings of the chosen one.
class DisplaysPanel : public Panel {
 public:
  explicit DisplaysPanel(Editor& editor);

  void draw() override;
  bool inGesture() const override { return edit_.active(); }

 private:
  enum class Kind : std::uint8_t { Display, Viewport, Target, Pipeline };
  struct Item {
    Kind kind = Kind::Display;
    std::string name;
    bool operator==(const Item&) const = default;
  };

  // These change `draft_`, which `draw` then applies.
  void drawList();
  bool drawSection(std::string_view title, std::string_view noun, std::string_view tip);
  void drawRow(const Item& item, const char* glyph, float indent = 0);
  void drawSettings();
  void drawDisplay(const std::string& name);
  void drawViewport(ViewportConfig& viewport);
  void drawTarget(TargetConfig& target);
  void drawPipeline(PipelineConfig& pipeline);
  void drawPasses(PipelineConfig& pipeline);
  bool drawTitle(std::string_view noun, std::string_view tip);
  void drawCamera(NodeId& camera);
  template <int N, class T>
  void drawNumbers(std::string_view name, glm::vec<N, T>& numbers, const NumberLook& look,
                   Vec2 range);

  Editor& editor_;
  Item chosen_;
  RenderConfig draft_;
  FieldEdit edit_;
  float dragStart_ = 0;
};

}  // namespace hangar::ui
