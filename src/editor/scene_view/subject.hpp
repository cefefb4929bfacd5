#pragma once

#include <vector>

#include "editor/document/document.hpp"
#include "scene/nodes/spatial.hpp"

namespace hangar {

/// `node` if the Scene view may move it: it is in the world, not on the screen, and not locked.
const Spatial* movable(const Node* node);

/// Appends what the gizmo moves for the selected `node`: the node itself or, if it
/// `movesByChildren`, those of its children that are not selected themselves.
void addMovables(const Node* node, const Selection& selection, std::vector<const Spatial*>& all);

/// Whether the Scene view may select the node with this id.
bool pickable(const Scene& scene, NodeId id);

/// The rotations from the root down, which no scale can distort. Below a mirror it gives the axes
/// that the node is seen to have, where `Spatial::worldRotation` would turn the other way.
Quat axesOf(const Spatial& node);

/// A node as it stood when a gesture began. It turns changes in the world into local transforms,
/// whatever its parents do, and leaves alone what a change does not touch.
class Subject {
 public:
  /// The selected nodes that can be moved, less those that move with a selected ancestor.
  static std::vector<const Spatial*> nodesOf(const Scene& scene, const Selection& selection);
  /// The nodes of `nodesOf`, after the feature has added to `edit` what must precede a move.
  static std::vector<Subject> grab(Document& document, Transaction& edit);

  Subject(const Spatial& node, bool followsGround);

  NodeId id() const { return id_; }

  /// In a horizontal move, a node that follows the ground keeps its height above it.
  Transform moved(Vec3 from, Vec3 to) const;
  /// The height that following the ground adds over `travel`.
  float riseOver(Vec3 travel) const;
  /// `spoke` is at right angles to `axis`. Under an unevenly scaled parent directions cannot all
  /// turn alike; `spoke` turns by exactly `angle`.
  Transform turned(Vec3 pivot, Vec3 axis, Vec3 spoke, float angle) const;
  /// If scaling would need shear, the position is exact; rotation and scale are the nearest fit.
  Transform scaled(Vec3 pivot, Quat axes, Vec3 factors) const;

 private:
  /// With its origin taken through `change` about `pivot`.
  Transform carried(Vec3 pivot, const Mat3& change) const;

  NodeId id_;
  Transform local_;
  Vec3 origin_;  ///< In the world.
  Quat axes_;
  Mat3 worldToParent_;
  Mat3 frameToWorld_;  ///< From the space that it turns and scales in, after its parent inverse.
  Mat3 worldToFrame_;
  Scene* groundOf_ = nullptr;  ///< Null unless it follows the ground.
};

}  // namespace hangar
