#pragma once

#include <string>

#include "ui/asset_field.hpp"
#include "ui/code_field.hpp"
#include "ui/inspection.hpp"
#include "ui/mission_fields.hpp"
#include "ui/panel.hpp"

namespace hangar::ui {

/// A widget for each row of the selected nodes' property tables.
class InspectorPanel : public Panel {
 public:
  explicit InspectorPanel(Editor& editor);

  void draw() override;
  bool inGesture() const override { return inspection_.editing() || missionFields_.editing(); }

 private:
  using Field = Inspection::Field;

  void drawHeader(const Field& nameField);
  void drawActions();
  void drawRow(const Field& field);
  void drawReset(const std::string& name, const Field& field);
  void drawEditor(const std::string& name, const Field& field);
  void drawNumbers(const std::string& name, const Field& field);
  void drawString(const std::string& name, const Field& field);
  void endGesture();

  Editor& editor_;
  Inspection inspection_;
  AssetField assetField_;
  CodeField codeField_;
  MissionFields missionFields_;
  std::uint64_t selectionRevision_ = 0;
};

}  // namespace hangar::ui
