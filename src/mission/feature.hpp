#pragma once

#include "editor/feature.hpp"

namespace hangar {

/// All that missions add to the editor, which knows nothing else of them.
const Feature& missionFeature();

}  // namespace hangar
