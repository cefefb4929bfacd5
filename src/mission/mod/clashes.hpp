#pragma once

#include <span>
#include <string>
#include <vector>

#include "assets/units/build.hpp"
#include "mission/mod/game_mod.hpp"

// A project holds only changes, and may be opened beside another edition of the game, or one with
// other mods. These functions describe where the game differs from what the changes were made on.
namespace hangar {

using Clashes = std::vector<std::string>;

Later<Clashes> clashesOfMods(assets::Library& library, std::string install);
/// `hash` is of the `data.tma` that the scene came from. The arguments must outlive the work.
Later<Clashes> clashesOfMission(const Mission& mission, const ModMission& entry, std::string hash,
                                std::span<const ModMission> all);
Clashes clashesOfDesign(const assets::Library& library, std::string_view ref,
                        const assets::Build& build);

}  // namespace hangar
