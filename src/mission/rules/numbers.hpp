#pragma once

#include <span>

#include "editor/document/history.hpp"

namespace hangar {

/// Gives each new object and region among `arrivals` its number, once. One that comes back after
/// being cut keeps its own, unless that has been given away since.
Result<> giveNumbers(Transaction& edit, std::span<const Node* const> arrivals);

}  // namespace hangar
