#pragma once

#include <string>
#include <vector>

#include "node/node.hpp"

namespace hangar {

class Scene;

/// The base of every node type that a scene can hold.
class SceneNode : public Node {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// Null unless the node is in a scene.
  Scene* scene() const { return tree() != nullptr ? context<Scene>() : nullptr; }
  /// Whether this node or an ancestor is locked against the Scene view.
  bool locked() const;
  /// Whether a node with no place of its own is moved by moving its children, as a polygon is.
  virtual bool movesByChildren() const { return false; }
  /// One key for each prefab that the node is part of, the outermost first. Its copies in all
  /// instances, and the node in the prefab's file, have the same keys.
  const std::vector<int>& keys() const { return keys_; }

  /// The node's members in the file that this version does not know; see `scene/file/foreign.hpp`.
  const std::string& foreign() const { return foreign_; }
  void setForeign(std::string foreign) { foreign_ = std::move(foreign); }

 private:
  bool locked_ = false;
  std::vector<int> keys_;
  std::string foreign_;
};

}  // namespace hangar
