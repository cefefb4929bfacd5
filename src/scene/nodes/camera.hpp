#pragma once

#include "scene/nodes/spatial.hpp"
#include "scene/viewpoint.hpp"

namespace hangar {

/// Looks along its own +Y.
class Camera : public Spatial {
 public:
  Camera() : Camera(Lens{}) {}

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// The camera with this id, or else the first that is shown, or null.
  static Camera* choose(Scene& scene, NodeId id);

  Viewpoint viewpoint() const { return {world()[3], worldRotation(), lens_}; }
  /// Whether a viewport that names no camera may take this one.
  virtual bool standsIn() const { return true; }

 protected:
  explicit Camera(const Lens& lens) : lens_(lens) { askFor(Duty::Listed); }

 private:
  Lens lens_;
};

}  // namespace hangar
