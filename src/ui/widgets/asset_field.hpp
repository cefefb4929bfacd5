#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/assets/thumbnails.hpp"
#include "ui/widgets/asset_list.hpp"

namespace hangar::ui {

/// Chooses an asset from a searchable list, or accepts a dropped asset. One `AssetField` serves
/// any number of fields, since only one list is open at a time.
class AssetField {
 public:
  explicit AssetField(Engine& engine) : library_(engine.library()), thumbnails_(engine) {}

  /// `ref` is none where the nodes differ. Gives the new ref, which is empty for no asset.
  std::optional<std::string> draw(std::string_view name, std::optional<std::string_view> ref,
                                  std::optional<assets::Kind> kind);

  /// Lists only the refs that start with this.
  void keepTo(std::string place) { list_.place = std::move(place); }
  const std::string& place() const { return list_.place; }

 private:
  std::optional<std::string> drawPicker(std::string_view name, std::string_view ref);

  const assets::Library& library_;
  AssetList list_;
  Thumbnails thumbnails_;
  std::size_t highlighted_ = 0;
};

/// Says that an asset is on its way, or what is wrong with it. Nothing for one that is ready.
void drawAssetStatus(std::string_view name, const assets::Status& status);

}  // namespace hangar::ui
