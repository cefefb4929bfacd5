#pragma once

#include "mission/play/run.hpp"

namespace hangar::ui {

/// How a playing mission stands: its objectives, its triggers and its scripts' variables.
void drawRun(Scene& scene, const MissionRun& run);

}  // namespace hangar::ui
