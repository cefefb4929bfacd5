#pragma once

#include <vector>

#include "render/shot.hpp"

namespace hangar {

/// Names the models that the picture shows as boxes. Nearer ones come first, and a label that would
/// cover another, or a box too small for it, is left out.
std::vector<TextRun> labelStandIns(const Shot& shot);

}  // namespace hangar
