#pragma once

#include <string>
#include <vector>

#include "editor/editor.hpp"

namespace hangar::ui {

/// The asset that the browser has selected and the preview shows.
struct AssetFocus {
  std::string ref;
  bool asScenery = false;  ///< Whether a model is shown beside what the game gets of it.
  Signal<> chosen;         ///< The user asked to see it.
  Signal<const std::string&> renameAsked;  ///< For one of the project's files or folders.
  Signal<const std::string&> designAsked;  ///< For a unit or a chassis.

  void show(std::string other) {
    ref = std::move(other);
    chosen.emit();
  }
};

/// The menu of the commands below. The menu bar does not show it.
constexpr std::string_view kAssetMenu = "Asset";

/// They act on the asset in focus. `focus` must outlive them.
void addAssetCommands(Editor& editor, AssetFocus& focus);

/// Those that are enabled, for an asset's menu and its preview alike.
std::vector<const Command*> assetCommandsOf(Editor& editor);

/// For the name of its widget: "save" for both "asset.save" and "asset.save.entry".
std::string_view verbOf(const Command& command);

/// Fills the open popup with them. Their marks are "NAME/VERB".
void drawAssetMenu(Editor& editor, std::string_view name);

}  // namespace hangar::ui
