#pragma once

#include <optional>

#include "scene/nodes/camera.hpp"

namespace hangar {

/// A camera that in Play swings from where it was put to behind its parent, and stays there. Once
/// the parent has tipped over, the camera trails it instead.
class FollowCamera : public Camera {
 public:
  FollowCamera() { askFor(Duty::Update); }

  static const NodeType& nodeType();
  const NodeType& type() const override { return nodeType(); }

 protected:
  void pulse() override;
  void update(float seconds) override;

 private:
  /// Level, and the way that the camera looks once it has caught up.
  Vec3 aheadOf(const Spatial& target);

  float distance_ = 9;
  float height_ = 2.5F;
  float focusHeight_ = 2;
  float lag_ = 0.25F;
  bool avoidWalls_ = true;

  /// In the world, since its parent would otherwise carry it along.
  Viewpoint last_;
  std::optional<Vec3> upright_;  ///< What was up at the start, along the parent's own axes.
  bool tumbles_ = false;
  Receiver ticks_;
};

}  // namespace hangar
