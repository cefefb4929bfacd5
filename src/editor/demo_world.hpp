#pragma once

#include "scene/scene.hpp"

namespace hangar {

/// Turns the demo pack's mission into the first thing that a visitor sees and plays: a walker to
/// drive, its gun, crates to knock over, a score and a view from above.
Result<> stageDemoWorld(Scene& scene);

}  // namespace hangar
