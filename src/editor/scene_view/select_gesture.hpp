#pragma once

#include <utility>
#include <vector>

#include "editor/scene_view/gesture.hpp"
#include "editor/scene_view/viewport_host.hpp"

namespace hangar {

/// A click, or a box once the pointer has moved. Shift adds to the selection and Ctrl toggles.
///
/// A box takes each icon whose middle it holds, and each mesh of whose bounds on the screen it
/// covers a good part: so hidden things are taken, but not the floor that the box is drawn on.
class SelectGesture final : public Gesture {
 public:
  /// `icon` is the node whose icon was pressed, or 0.
  SelectGesture(ViewState& view, ViewportHost& host, const Pointer& press, NodeId icon);
  ~SelectGesture() override;

  void move(const Pointer& pointer) override;
  void finish() override;
  /// Until someone else changes the selection.
  bool valid() const override { return editor_.selection().revision() == revision_; }
  void describe(Feedback& feedback) const override;

 private:
  void findCandidates();

  Editor& editor_;
  const ViewState& view_;
  ViewportHost& host_;
  Vec2 start_;
  Modifiers modifiers_;
  NodeId icon_;
  std::vector<NodeId> before_;
  std::uint64_t revision_;
  std::optional<Box> box_;
  std::vector<std::pair<NodeId, Box>> candidates_;
};

}  // namespace hangar
