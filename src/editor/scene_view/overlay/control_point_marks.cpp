#include "editor/scene_view/overlay/control_point_marks.hpp"

#include "editor/editor.hpp"
#include "scene/effects.hpp"
#include "scene/nodes/drawn.hpp"

namespace hangar {

std::vector<ControlPointMark> markControlPoints(const ViewState& view) {
  // More marks than this would be unreadable.
  constexpr std::size_t kMostMarks = 500;
  std::vector<ControlPointMark> marks;
  if (!view.showsControlPoints) return marks;
  const Editor& editor = view.editor();
  std::vector<Mat4> pose;
  for (const NodeId id : editor.selection().ids()) {
    const Node* node = editor.scene().node(id);
    const auto* drawn = node != nullptr ? node->as<Drawn>() : nullptr;
    const assets::Rig* rig = drawn != nullptr && drawn->shown() ? rigOf(*drawn->item()) : nullptr;
    if (rig == nullptr) continue;
    drawn->item()->pose(pose);
    for (const parkan::ControlPoint& point : rig->points) {
      if (marks.size() == kMostMarks) return marks;
      marks.push_back({point.name, placeControlPoint(point, pose).transformed(drawn->world())});
    }
  }
  return marks;
}

}  // namespace hangar
