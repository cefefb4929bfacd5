#pragma once

#include <functional>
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

struct AssetAction {
  std::string_view id;
  std::string_view label;
  const char* glyph;
  std::function<void(Editor&)> run;
};

/// What can be done with an asset, for its menu and its preview alike.
std::vector<AssetAction> actionsFor(const assets::Library& library, const assets::Listed& asset,
                                    AssetFocus& focus);
/// Those of them that a folder of the project has too.
std::vector<AssetAction> ownFileActions(const std::string& ref, AssetFocus& focus);

}  // namespace hangar::ui
