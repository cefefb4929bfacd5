#pragma once

#include "editor/feature.hpp"

namespace hangar {

/// The demo pack's mission, turned into the first thing that a visitor sees and plays: a walker to
/// drive, its gun, crates to knock over, a score and a view from above.
void loadDemoWorld(assets::Library& library, const SceneCallback& done);

}  // namespace hangar
