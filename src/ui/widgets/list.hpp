#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "ui/widgets/theme.hpp"

namespace hangar::ui {

/// A scrolling list of rows of one height, which costs only as much as the rows in sight. It is a
/// child window for as long as it lives.
class List {
 public:
  /// A size of zero fills the rest of the window.
  explicit List(const char* id, ImVec2 size = {}, float pitch = rowHeight());
  List(const List&) = delete;
  List& operator=(const List&) = delete;
  ~List();

  static float rowHeight() { return px(22); }
  /// A list size that shows all of a few rows, and scrolls through many.
  static ImVec2 heightFor(std::size_t rows) {
    return {0, rowHeight() * static_cast<float>(std::min<std::size_t>(rows, 16))};
  }

  /// Calls `drawRow` for the rows in sight and for `alsoDrawn`. Each must make one `row`.
  void rows(std::size_t count, const std::function<void(std::size_t)>& drawRow,
            std::optional<std::size_t> alsoDrawn = {}) const;
  /// Scrolls no further than it takes to show the row.
  void scrollTo(std::size_t index) const;

 private:
  ScopedStyle style_;
  bool visible_;
  float pitch_;
};

struct Row {
  ImVec2 min;
  ImVec2 max;
  bool hovered = false;
  bool pressed = false;  ///< The left button went down on it.
  bool clicked = false;  ///< And came up again on it.
  bool doubleClicked = false;

  /// Draws an icon at the left end, and takes that part off the row.
  void takeIcon(const char* glyph, ImU32 ink = colour::kDim);
  /// Like `takeIcon`, for text, which gets at most `share` of what is left.
  void takeLeft(std::string_view words, ImU32 ink = colour::kText, float share = 1);
  void takeRight(std::string_view words, ImU32 ink = colour::kDim);
};

/// The background of a row, marked `name`. Widgets that are put over it get the pointer first.
/// A width or height of zero means that of an ordinary row.
Row row(std::string_view name, bool selected, ImVec2 size = {});

/// At the right end of the row, of which it takes that part.
bool rowButton(Row& line, std::string_view name, const char* glyph, std::string_view words);

/// Moves a highlight among `count` rows with the up and down keys. Says whether it moved.
bool moveWithArrows(std::size_t& highlighted, std::size_t count);

}  // namespace hangar::ui
