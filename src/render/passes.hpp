#pragma once

#include <memory>
#include <string>

#include "scene/nodes/scene_node.hpp"

namespace hangar {

/// The node of a scene whose children are passes, in the order in which they draw.
class Passes : public SceneNode {
 public:
  Passes() { askFor(Duty::Listed); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// A loose Passes node, with the passes that a scene uses until it has its own.
  static std::shared_ptr<Passes> standard(std::string name = "Passes");
  /// The Passes node with this id, or else the scene's own: the first that none of its pipelines
  /// names. Null if there is neither.
  static Passes* choose(Scene& scene, NodeId id = 0);
};

}  // namespace hangar
