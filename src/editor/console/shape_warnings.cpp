#include "editor/console/shape_warnings.hpp"

#include <cmath>

#include "scene/nodes/spatial.hpp"

namespace hangar {
namespace {

/// Describes what is wrong with the node's transform. Empty if nothing is.
std::string_view flawOf(const Spatial& node) {
  const Vec3 scale = node.local().scale;
  if (scale.x == 0 || scale.y == 0 || scale.z == 0) {
    return tr("its scale has a zero, so it is flat or cannot be seen at all");
  }
  if (const Vec3 far = transformPoint(node.world(), Vec3(1));
      !std::isfinite(far.x + far.y + far.z)) {
    return tr("the scales of it and its parents multiply to infinity, so it cannot be drawn");
  }
  return {};
}

}  // namespace

ShapeWarnings::ShapeWarnings(Editor& editor) : editor_(editor) {
  editor.attached.connect(receiver_, [this] { watchScene(); });
  watchScene();
}

void ShapeWarnings::watchScene() {
  sceneReceiver_.disconnectAll();
  editor_.history().changed.connect(sceneReceiver_, [this](const History::Step& step) {
    for (const Edit& edit : step.edits) {
      const auto* set = std::get_if<PropertyEdit>(&edit);
      const auto* placed = std::get_if<PlaceEdit>(&edit);
      const Node* node = nullptr;
      if (set != nullptr && set->property->name == "scale") node = editor_.scene().node(set->node);
      if (placed != nullptr && placed->node->tree() != nullptr) node = placed->node.get();
      if (node != nullptr) examine(*node);
    }
  });
  if (&editor_.scene() == editor_.engine().game().edited()) examine(editor_.scene().root());
}

// Warns only about the topmost flawed node, since its descendants inherit the flaw.
void ShapeWarnings::examine(const Node& top) {
  const auto* spatial = top.as<Spatial>();
  if (const std::string_view flaw = spatial != nullptr ? flawOf(*spatial) : ""; !flaw.empty()) {
    editor_.console().write(Severity::Warning, top.name(), std::string(flaw));
  } else {
    for (const NodePtr& child : top.children()) examine(*child);
  }
}

}  // namespace hangar
