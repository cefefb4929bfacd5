#pragma once

#include <optional>
#include <string>

#include "editor/document/outline.hpp"
#include "ui/layout/panel.hpp"
#include "ui/widgets/list.hpp"
#include "ui/widgets/name_field.hpp"

namespace hangar::ui {

/// The scene's tree. `Outline` decides what is in it; this draws it and takes the input.
class HierarchyPanel : public Panel {
 public:
  explicit HierarchyPanel(Editor& editor);

  void draw() override;
  /// Puts a text field in the node's row.
  void rename(NodeId node);

 private:
  void drawToolbar();
  void drawRows();
  void useKeys();
  void useKeysOfSearch();
  void drawRow(std::size_t index, const Outline::Row& entry);
  void select(std::size_t index, NodeId node, const Row& line);
  void drawArrow(const Node& node, const Outline::Row& entry, Row& line);
  void drawSwitches(const Node& node, Row& line);
  void drawNameField(const Node& node, const Row& line);
  void dragNodes(ImVec2 origin);
  void drawContextMenu();

  Editor& editor_;
  Outline outline_;
  std::string search_;
  std::uint64_t revealedRevision_ = 0;
  std::uint64_t searchedRevision_ = 0;
  NodeId renaming_ = 0;
  NameField nameField_{"hierarchy.name"};
  /// Pressed while it was selected with others: it is chosen alone unless a drag follows.
  NodeId pressed_ = 0;
  /// The row that was last pressed, which is kept alive while it is dragged out of sight.
  std::optional<std::size_t> heldRow_;
  bool wantsMenu_ = false;
};

}  // namespace hangar::ui
