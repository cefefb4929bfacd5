#pragma once

#include <deque>

#include "editor/scene_view/scene_view.hpp"

namespace hangar {

/// The one, two or four Scene views, which share their tools. It adds commands to the editor, which
/// must not be run after it has gone.
class SceneViews {
 public:
  explicit SceneViews(Editor& editor);

  ToolSettings settings;

  /// How many are shown: the first of `all`.
  std::size_t count() const { return count_; }
  void setCount(std::size_t count);
  std::deque<SceneView>& all() { return views_; }
  /// The view that commands act on.
  SceneView& active() { return views_[editor_.view().index()]; }
  /// Puts a ground brush down once the user has selected or added something else.
  void followSelection();
  bool inGesture() const;

 private:
  Editor& editor_;
  std::deque<SceneView> views_;
  std::size_t count_ = 1;
  NodeId primary_ = 0;  ///< As `followSelection` last saw it.
  Receiver receiver_;
};

}  // namespace hangar
