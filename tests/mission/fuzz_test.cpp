#include "fuzz/replay.hpp"

namespace hangar::fuzz {

TEST_CASE("Scene files, links and journals survive the fuzzer's findings, and spoilt files") {
  replay(documentTargets(), 100);
}

}  // namespace hangar::fuzz
