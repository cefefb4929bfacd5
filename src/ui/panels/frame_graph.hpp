#pragma once

#include <deque>

#include "engine/engine.hpp"

namespace hangar::ui {

/// A bar for each frame, the newest on the right, over the width of the window.
void drawFrameGraph(const std::deque<FrameTime>& times, float height);

}  // namespace hangar::ui
