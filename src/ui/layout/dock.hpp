#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace hangar::ui {

enum class Edge : std::uint8_t { Left, Right, Top, Bottom };

/// Where the panels are, as a tree of plain data. A leaf has tabs, which are the titles of panels.
/// Any other dock has a main part, and a side that clings to one of its edges.
struct Dock {
  /// How a side takes its room. Lengths are in CSS pixels.
  struct Fit {
    Edge edge = Edge::Right;
    float share = 0.5F;  ///< Of the room, within `least` and `most`.
    float least = 0;
    float most = 1e6F;
    float dragged = 0;  ///< The length, once the user has dragged the bar; overrides `share`.
  };

  static Dock of(std::vector<std::string> tabs);
  static Dock split(Dock main, Dock side, Fit fit);

  std::vector<std::string> tabs{};
  std::string front{};
  bool open = true;
  std::vector<Dock> parts{};
  Fit fit{};

  bool isLeaf() const { return parts.empty(); }
  Dock& main() { return parts[0]; }
  Dock& side() { return parts[1]; }
  /// Whether any leaf of it is open.
  bool shows() const;
  /// Null if it has no such tab. Good until the tree changes.
  Dock* leafOf(std::string_view tab);
  std::vector<std::string> allTabs() const;

  // The next three functions take tabs that this dock has.

  /// Puts `tab` in the leaf of `neighbour`: ahead of `neighbour` if `before`, or else last.
  void moveAmong(const std::string& tab, const std::string& neighbour, bool before);
  /// Gives `tab` half of the room of the leaf of `neighbour`.
  void moveBeside(const std::string& tab, const std::string& neighbour, Edge edge);
  void exchange(const std::string& one, const std::string& other);

  Json toJson() const;
  /// Has each tab of `usual` once, whatever `json` holds.
  static Dock fromJson(const Json& json, const Dock& usual);

 private:
  /// Removing a leaf's last tab removes the leaf.
  void remove(const std::string& tab);
};

}  // namespace hangar::ui
