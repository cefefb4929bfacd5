#include "editor/scene_view/scene_views.hpp"

#include <algorithm>

#include "editor/scene_view/view_commands.hpp"

namespace hangar {

SceneViews::SceneViews(Editor& editor) : editor_(editor) {
  for (ViewState& state : editor.views()) views_.emplace_back(state, settings);
  addSceneViewCommands(editor, *this);
}

void SceneViews::setCount(std::size_t count) {
  count_ = count >= kMostViews ? kMostViews : count >= 2 ? 2 : 1;
  if (editor_.view().index() >= count_) editor_.activate(editor_.views().front());
}

bool SceneViews::inGesture() const { return std::ranges::any_of(views_, &SceneView::inGesture); }

}  // namespace hangar
