#pragma once

#include "scene/nodes/spatial.hpp"

namespace hangar {

/// Below this node, positions are CSS pixels of the viewport: x to the right and y down from the
/// anchor. It provides itself as context.
class WindowCoordinates : public Spatial {
 public:
  WindowCoordinates() { provide<const WindowCoordinates>(this); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// As a share of the viewport, from its top left.
  Vec2 anchor() const { return anchor_; }

 protected:
  bool followsParent() const override { return false; }

 private:
  Vec2 anchor_{0};
};

}  // namespace hangar
