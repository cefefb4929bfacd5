#pragma once

#include "core/json.hpp"
#include "ui/gui/frame_state.hpp"

namespace hangar::ui {

/// For the page, after a frame: by the id of each pane that shows, its `box` and the `hole` to cut
/// in it for what lies above. Both are [left, top, width, height] in CSS pixels of the canvas.
Json panesOf(const FrameState& frame, float pixelRatio);

}  // namespace hangar::ui
