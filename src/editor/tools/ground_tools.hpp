#pragma once

#include <memory>
#include <optional>

#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "editor/scene_view/tool_settings.hpp"

namespace hangar {

/// A Scene view's side of the tools that sculpt, paint, scatter and place.
class GroundTools {
 public:
  /// Both arguments must outlive this object.
  GroundTools(const ViewState& view, ToolSettings& settings) : view_(view), settings_(settings) {}

  /// Puts the ring or the ghost into `frame`: that of the gesture under way, or else the one under
  /// `pixel`.
  void show(OverlayFrame& frame, std::optional<Vec2> pixel, bool inGesture);
  /// Null, perhaps after a report, if there is nothing to do there.
  std::unique_ptr<Gesture> begin(const Pointer& press);
  std::span<const Hint> hints() const;

 private:
  std::optional<Vec3> pointAt(Vec2 pixel) const;
  Result<std::unique_ptr<Gesture>> gestureAt(const Pointer& press, Vec3 point);

  const ViewState& view_;
  ToolSettings& settings_;
  BrushMark mark_;
  std::vector<std::shared_ptr<const assets::Status>> held_;  ///< For stamps.
};

}  // namespace hangar
