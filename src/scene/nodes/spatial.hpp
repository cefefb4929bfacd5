#pragma once

#include "core/geometry.hpp"
#include "scene/nodes/scene_node.hpp"
#include "scene/render_config.hpp"

namespace hangar {

/// A node with a place, relative to the nearest spatial node above it. On its own it is a Group.
class Spatial : public SceneNode {
 public:
  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

  /// As stored; the rotation need not have unit length.
  const Transform& local() const { return local_; }
  /// All three properties, or none if one is refused.
  Result<> setLocal(const Transform& local);

  /// Undoes the uneven scale of a parent that it was moved into, as in Blender, so that it keeps
  /// its shape. It acts on rotation and scale, and not on the position.
  const Mat3& parentInverse() const { return parentInverse_; }
  /// From its own space to its parent's.
  Mat4 localMatrix() const;

  /// Up to date for a node in a live tree.
  const Mat4& world() const;
  /// The product of the rotations from the root down, which no scale can distort.
  Quat worldRotation() const;
  /// Sets the position and rotation that put it there in the world. Its own scale stays.
  Result<> moveTo(Vec3 position, Quat rotation);
  /// Whether this node and all above it are visible.
  bool shown() const;
  /// The bit of its layer, or zero when it is not shown.
  LayerMask layerBit() const { return shown() ? LayerMask{1} << layer_ : 0; }

  /// The node whose space the children of `parent` are in: `parent` or one above. Null is the
  /// world.
  static const Spatial* spaceOf(const Node* parent);

 protected:
  void pulse() override;
  void leave() override;
  void changed(const Property& property) override;

  /// After its place in the world or its visibility has been worked out anew.
  virtual void placed(const Mat4& /*world*/, LayerMask /*layerBit*/) {}
  /// Where it is shown in the world, given where its properties put it.
  virtual Mat4 shownAt(const Mat4& stored) { return stored; }
  /// Works out its place and those below it now, though no property has changed.
  void placeAgain();
  /// False for a node that starts a coordinate system of its own.
  virtual bool followsParent() const { return true; }

  Scene* liveScene() const { return scene_; }

 private:
  friend class Scene;

  void settle();
  void place(const Spatial* space);
  static void placeBelow(const Node& node, const Spatial& space);

  Transform local_;
  Mat3 parentInverse_{1};
  bool visible_ = true;
  int layer_ = 0;

  Scene* scene_ = nullptr;
  Mat4 world_{1};
  bool shown_ = true;
  bool moved_ = false;
};

}  // namespace hangar
