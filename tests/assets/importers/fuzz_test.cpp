#include "fuzz/replay.hpp"

namespace hangar::fuzz {

TEST_CASE("The importers take spoilt files") { replay(importTargets(), 150); }

}  // namespace hangar::fuzz
