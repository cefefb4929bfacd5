#pragma once

#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "editor/scene_view/overlay/sketch.hpp"

namespace hangar {

/// Draws lines that are in the world.
class Wires {
 public:
  Wires(Sketch& sketch, const OverlayFrame& frame) : sketch_(sketch), frame_(frame) {}

  const Viewpoint& view() const { return frame_.projector.viewpoint(); }
  /// The length in the world of so many CSS pixels at `point`.
  float span(Vec3 point, float pixels) const {
    return frame_.projector.pixelWidthAt(point) * frame_.pixelRatio * pixels;
  }

  void line(Vec3 from, Vec3 to, Vec4 colour);
  void box(const Box& box, const Mat4& toWorld, Vec4 colour);
  /// Turns `spoke` about `axis`.
  void arc(Vec3 centre, Vec3 axis, Vec3 spoke, float angle, Vec4 colour);
  void circle(Vec3 centre, Vec3 axis, float radius, Vec4 colour);

 private:
  Sketch& sketch_;
  const OverlayFrame& frame_;
};

}  // namespace hangar
