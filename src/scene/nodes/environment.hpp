#pragma once

#include "scene/lighting.hpp"
#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// Sky, fog and the scene colour. The first one in a scene counts.
class Environment : public SceneNode {
 public:
  Environment() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  const Atmosphere& atmosphere() const { return atmosphere_; }

 private:
  Atmosphere atmosphere_;
};

}  // namespace hangar
