#pragma once

#include <span>
#include <string>
#include <vector>

#include "assets/units/build.hpp"
#include "mission/mod/game_mod.hpp"

// A project holds only changes, and may be opened beside another edition of the game, or one with
// other mods. These say in sentences where its changes meet something else than they were made on.
namespace hangar {

using Clashes = std::vector<std::string>;

Later<Clashes> clashesOfMods(assets::Library& library, std::string install);
/// `hash` is that of the `data.tma` that the scene was made from. The arguments must outlive it.
Later<Clashes> clashesOfMission(const Mission& mission, const ModMission& entry, std::string hash,
                                std::span<const ModMission> all);
Clashes clashesOfDesign(const assets::Library& library, std::string_view ref,
                        const assets::Build& build);

}  // namespace hangar
