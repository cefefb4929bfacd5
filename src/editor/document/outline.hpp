#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "node/input.hpp"
#include "node/node.hpp"

namespace hangar {

class Editor;

/// The hierarchy as a flat list of rows, and what clicks, keys and drops on them mean. The list is
/// built again only after a change.
class Outline {
 public:
  struct Row {
    NodeId node = 0;
    std::uint16_t depth = 0;
    bool hasChildren = false;
    bool expanded = false;
    bool matches = true;  ///< False for a row shown only because a descendant matches.
  };

  /// Where dragged nodes would go, as `moveSelection` takes it.
  struct Drop {
    NodeId parent = 0;
    std::optional<NodeId> before{};
    /// The gap between rows to mark, from 0 above the first. None for a drop onto `parent`.
    std::optional<std::size_t> gap{};
    int depth = 0;

    bool operator==(const Drop&) const = default;
  };

  explicit Outline(Editor& editor);

  /// Good until the next call of anything else.
  std::span<const Row> rows();
  std::optional<std::size_t> rowOf(NodeId node);

  /// Shows only the nodes whose name, type or asset matches, with their ancestors. Empty shows the
  /// tree.
  void search(std::string words);
  void expand(NodeId node, bool expanded, bool allBelow = false);
  /// Expands the node's ancestors.
  void reveal(NodeId node);

  /// Selects as a click does: Ctrl toggles, and Shift reaches back to the last click without it.
  void click(std::size_t row, Modifiers modifiers);
  /// Goes up or down from the primary node, stopping at the ends.
  void step(int count, bool extend);
  /// Selects the next row that the search found, up for -1 and down for 1, going round.
  void stepAmongFound(int direction);
  /// Collapses the primary node, or else goes to its parent.
  void stepOut();
  /// Expands the primary node, or else goes to its first child.
  void stepIn();

  /// For the selection, held `height` rows below the top of the list and `depth` levels in. None
  /// where it would go into itself.
  std::optional<Drop> dropAt(float height, int depth);

 private:
  void addRows(const Node& parent, std::uint16_t depth);
  Drop dropInGap(std::size_t gap, int depth) const;

  Editor& editor_;
  std::vector<Row> rows_;
  bool stale_ = true;
  std::string search_;
  NodeId anchor_ = 0;
  Receiver receiver_;
};

}  // namespace hangar
