#pragma once

#include <string>
#include <vector>

#include "assets/mounts/index.hpp"

namespace hangar::assets {

/// Gives files that were dropped out of their place the paths that the game has for them: an
/// archive that a browser saved as `Textures (1).lib`, one that belongs in `ui`, a unit's file, and
/// the folder of a mission, a campaign or a map. Adds a note for each, and says whether there was
/// one.
bool relocateStrays(std::vector<DroppedFile>& files, const Index& index,
                    std::vector<std::string>& notes);

}  // namespace hangar::assets
