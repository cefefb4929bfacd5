#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/assets/catalogue.hpp"

namespace hangar::ui {

/// The part of the catalogue that passes a filter.
class Shelves {
 public:
  explicit Shelves(assets::Library& library) : catalogue_(library) {}

  std::optional<Shelf> chosen;
  /// Refs with this prefix come first, such as a folder that was just imported.
  std::string featured;

  /// Searches titles and refs. Both lists are good until the next call, and go in step.
  std::span<const assets::Listed* const> find(const std::string& search);
  std::span<const std::string_view> titles() const { return titles_; }

  /// Draws the shelves as a list of this size. Says whether a shelf was clicked.
  bool draw(Vec2 size);
  std::string_view chosenName() const;

 private:
  Catalogue catalogue_;
  std::tuple<std::uint64_t, std::optional<Shelf>, std::string, std::string> stamp_;
  std::vector<const assets::Listed*> found_;
  std::vector<std::string_view> titles_;
};

}  // namespace hangar::ui
