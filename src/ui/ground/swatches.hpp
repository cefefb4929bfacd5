#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "editor/assets/thumbnails.hpp"
#include "editor/ground/palette.hpp"
#include "ui/widgets/theme.hpp"

namespace hangar::ui {

/// A palette of ground materials as thumbnails: those that it is given, the user's own pictures,
/// and those of all the maps there are.
class Swatches {
 public:
  explicit Swatches(Engine& engine) : engine_(engine), thumbnails_(engine) {}

  /// Empty until the maps' wears have been read.
  std::span<const Swatch> known();
  /// Gives the swatch that was clicked. A tile's mark is "NAME/LEAF".
  std::optional<Swatch> draw(std::string_view name, std::string_view current,
                             std::vector<Swatch> first = {});
  /// A small picture of an asset, as an item.
  void drawThumbnail(std::string_view ref, float side);

 private:
  void drawTile(std::string_view ref, ImVec2 min, ImVec2 max);

  Engine& engine_;
  Thumbnails thumbnails_;
  std::optional<std::uint64_t> revision_;
  std::shared_ptr<std::vector<Swatch>> known_ = std::make_shared<std::vector<Swatch>>();
};

}  // namespace hangar::ui
