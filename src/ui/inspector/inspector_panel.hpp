#pragma once

#include <string>

#include "editor/inspecting/inspection.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/inspector/prefab_rows.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/asset_field.hpp"

namespace hangar::ui {

/// Draws what a node's section has beside its properties, such as facts and lists.
using ExtraRows = void (*)(Editor&, const Node&);

/// A widget for each row of the selected nodes' property tables.
class InspectorPanel : public Panel {
 public:
  InspectorPanel(Editor& editor, AssetFocus& focus, ExtraRows extraRows = nullptr);

  void draw() override;
  bool inGesture() const override { return inspection_.editing(); }

  Signal<ScriptPlace> scriptAsked;

 private:
  using Field = Inspection::Field;

  void drawSection(std::span<const Field> fields, const NodeType& section);
  void drawHeader(const Field& nameField);
  void drawActions();
  /// Draws the properties of the scripts that act on `node`, to save looking for the scripts.
  void drawScriptsOf(const Node& node);
  void drawRow(const Field& field);
  void drawSource(const std::string& name, const Field& field);
  void drawEditor(const std::string& name, const Field& field);
  void drawNumbers(const std::string& name, const Field& field);
  void drawString(const std::string& name, const Field& field);

  Editor& editor_;
  AssetFocus& focus_;
  Inspection inspection_;
  AssetField assetField_;
  PrefabRows prefabRows_;
  ExtraRows extraRows_;
  std::uint64_t selectionRevision_ = 0;
};

}  // namespace hangar::ui
