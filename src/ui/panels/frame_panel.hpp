#pragma once

#include "render/frame_log.hpp"
#include "ui/assets/asset_commands.hpp"
#include "ui/layout/panel.hpp"

namespace hangar::ui {

/// The frame debugger: lists the Scene view's passes and draw calls, and while it shows, stops that
/// picture after the chosen one.
class FramePanel : public Panel {
 public:
  FramePanel(Editor& editor, AssetFocus& focus);

  void draw() override;

 private:
  void drawCalls();
  void drawNodes(std::span<const NodeId> nodes);
  void drawDetails(const FrameLog::Call& call);

  Editor& editor_;
  AssetFocus& focus_;
  FrameLog log_;
  std::vector<FrameLog::Call> shown_;
  int drawnIn_ = -1;      ///< The Dear ImGui frame that last drew this panel.
  bool follows_ = false;  ///< The list is to scroll to the chosen call.
};

}  // namespace hangar::ui
