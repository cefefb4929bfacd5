#pragma once

#include <string>
#include <vector>

#include "editor/api/page_api.hpp"
#include "editor/scene_view/scene_views.hpp"
#include "ui/layout/layout.hpp"

namespace hangar::ui {

/// What outlasts a reload without being part of a project: the layout, the Scene views' settings
/// and the open rows of the hierarchy. The page stores it as one text, and gives that back to
/// "ui.restore". Whatever does not read stays as it is on a first visit.
class Preferences {
 public:
  Preferences(Editor& editor, PageApi& api, Layout& layout, SceneViews& views);

  /// Has the page store the preferences, if they have changed.
  void keep();
  void reset();

 private:
  std::string toText() const;
  void restore(const Argument& stored);

  Editor& editor_;
  Layout& layout_;
  SceneViews& views_;
  std::string kept_;
  /// The restored `rows_` apply to the first scene that opens, if it has this name.
  std::string rowsOf_;
  std::vector<NodeId> rows_;
  Receiver receiver_;
};

}  // namespace hangar::ui
