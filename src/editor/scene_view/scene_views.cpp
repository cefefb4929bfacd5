#include "editor/scene_view/scene_views.hpp"

#include <algorithm>
#include <utility>

#include "editor/scene_view/view_commands.hpp"
#include "scene/nodes/terrain.hpp"

namespace hangar {

SceneViews::SceneViews(Editor& editor) : editor_(editor) {
  for (ViewState& state : editor.views()) views_.emplace_back(state, settings);
  addSceneViewCommands(editor, *this);
  editor.sceneOpened.connect(receiver_, [this] {
    if (settings.worksGround()) settings.tool = Tool::Move;
  });
}

void SceneViews::followSelection() {
  const NodeId primary = editor_.selection().primary();
  if (std::exchange(primary_, primary) == primary || primary == 0) return;
  // The Place tool selects what it places.
  const bool isBrush = settings.worksGround() && settings.tool != Tool::Place;
  if (isBrush && editor_.scene().node(primary)->as<Terrain>() == nullptr)
    settings.tool = Tool::Move;
}

void SceneViews::setCount(std::size_t count) {
  count_ = count >= kMostViews ? kMostViews : count >= 2 ? 2 : 1;
  if (editor_.view().index() >= count_) editor_.activate(editor_.views().front());
}

bool SceneViews::inGesture() const { return std::ranges::any_of(views_, &SceneView::inGesture); }

}  // namespace hangar
