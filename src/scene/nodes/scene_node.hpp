#pragma once

#include <string>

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

  /// What its file said of it that this version does not know; see `scene/foreign.hpp`.
  const std::string& foreign() const { return foreign_; }
  void setForeign(std::string foreign) { foreign_ = std::move(foreign); }

 private:
  bool locked_ = false;
  std::string foreign_;
};

}  // namespace hangar
