#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/library.hpp"
#include "assets/units/build.hpp"
#include "parkan/unit/research.hpp"

// The parts that one install has. `archive` is the ref of its `objects.rlb`.
namespace hangar {

/// The install's largest research tree, for the names and costs of parts. Empty if it has none.
assets::Shared<parkan::Research> researchOf(assets::Library& library, std::string_view archive);
/// The research tree, or an empty tree until it has loaded.
const parkan::Research& loadedOr(const assets::Shared<parkan::Research>& research);

/// The parts that fit a place, or without a place all chassis.
std::vector<assets::Listed> partsFor(const assets::Library& library, std::string_view archive,
                                     const std::optional<parkan::Place>& place);

/// "Turret", "Cannon", "Engine".
std::string titleOf(const parkan::Place& place);

}  // namespace hangar
