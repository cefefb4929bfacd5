#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "parkan/unit/mechanism.hpp"

namespace hangar::parkan {

/// The first anchor whose speeds hold `speed`, or else the one that comes nearest. None if the
/// controller has no anchor.
std::optional<std::size_t> anchorFor(const Mechanism& mechanism, float speed);

/// The states of the cheapest loop through `anchor`, starting with it. With no loop, just `anchor`.
std::vector<std::size_t> gaitThrough(const Mechanism& mechanism, std::size_t anchor);

}  // namespace hangar::parkan
