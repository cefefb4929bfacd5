#pragma once

#include "editor/document/history.hpp"

namespace hangar {

/// Adds to a step what follows from it in a mission, whichever tool or call made it: owners agree
/// with the tree, moved units leave their hosts, settings keep their range, and arrivals get ids.
Result<> completeInMission(Transaction& edit);

}  // namespace hangar
