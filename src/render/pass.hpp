#pragma once

#include "node/node_type.hpp"
#include "render/shot.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// One step of drawing. In a `Pipeline` it prepares each picture in `syncFrame`, before the target
/// is bound, and draws in `draw`. In a scene it only holds the settings that pipelines copy.
class Pass : public SceneNode {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  bool enabled() const { return enabled_; }

 protected:
  Shot& shot() const { return *context<Shot>(); }
  virtual void draw() {}
  void pulse() override { askFor(Duty::Frame, enabled_ && scene() == nullptr); }
  void changed(const Property& /*property*/) override { pulse(); }

 private:
  void drawFrame() final;

  bool enabled_ = true;
};

}  // namespace hangar
