#pragma once

#include "node/node.hpp"

namespace hangar {

class Scene;

/// The base of every node type that a scene can hold.
class SceneNode : public Node {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Null unless the node is in one.
  Scene* scene() const { return tree() != nullptr ? context<Scene>() : nullptr; }
  /// Whether this node or an ancestor is locked against the Scene view.
  bool locked() const;

 private:
  bool locked_ = false;
};

}  // namespace hangar
