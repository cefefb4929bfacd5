#include "fuzz/replay.hpp"

namespace hangar::fuzz {

TEST_CASE("Every format survives the fuzzer's findings, and spoilt files") {
  replay(formatTargets(), 400);
}

}  // namespace hangar::fuzz
