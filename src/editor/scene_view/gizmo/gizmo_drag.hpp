#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/overlay/overlay_frame.hpp"
#include "editor/scene_view/subject.hpp"

namespace hangar {

/// How a drag of the gizmo begins.
struct Grab {
  Editor& editor;
  const ViewState& view;
  const ToolSettings& settings;  ///< Must outlive the drag.
  GizmoState gizmo;              ///< Its hot part is the one taken hold of.
  GizmoProjection projection;
  Vec2 pixel;
};

/// What the drags of all handles share: the nodes as they were, and the one undo step. Each move
/// works from the start, so nothing drifts.
class GizmoDrag : public Gesture {
 public:
  void move(const Pointer& pointer) final;
  void finish() final { moved_ ? edit_.commit() : edit_.cancel(); }
  /// True until the tool, the selection, the camera or the picture's size changes, or the history
  /// cancels the transaction.
  bool valid() const final;
  void describe(Feedback& feedback) const final;
  const GizmoState* gizmo() const final { return &shown_; }

 protected:
  GizmoDrag(const Grab& grab, std::string_view verb);

  /// Calls `apply`, unless the pointer is where it makes no sense.
  virtual void follow(Vec2 pixel, bool snapping) = 0;
  void apply(const std::function<Transform(const Subject&)>& change, std::string readout);

  GizmoPart part() const { return *grab_.gizmo.hot; }
  const std::vector<Subject>& subjects() const { return subjects_; }

  const Grab grab_;
  const Projector projector_;
  GizmoState shown_;

 private:
  Transaction edit_;
  std::vector<Subject> subjects_;
  std::uint64_t selectionRevision_;
  std::string readout_;
  bool moved_ = false;
};

/// The nearest multiple of `step`.
float snapped(float value, float step);

std::unique_ptr<Gesture> beginMove(const Grab& grab);
std::unique_ptr<Gesture> beginRotate(const Grab& grab);
std::unique_ptr<Gesture> beginScale(const Grab& grab);

}  // namespace hangar
