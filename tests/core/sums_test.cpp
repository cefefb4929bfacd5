#include "core/sums.hpp"

#include <string>

#include <catch2/catch_test_macros.hpp>

namespace hangar {
namespace {

TEST_CASE("Sums are worked out as people write them") {
  CHECK(parseSum(" +1,5 ") == 1.5F);
  CHECK(parseSum("90°") == 90.0F);
  CHECK(parseSum("90° - 15° / 3") == 85.0F);
  CHECK(parseSum("8 - 2 - 1") == 5.0F);
  CHECK(parseSum("-(1 + 2) * -2") == 6.0F);
  CHECK(parseSum("1e-3") == 0.001F);
  for (const char* typed : {"", "1x", "nan", "1e99", "1 / 0", "(1", "1)", "2 *", "1 2"}) {
    CHECK_FALSE(parseSum(typed));
  }
  CHECK_FALSE(parseSum(std::string(100'000, '(')));
}

}  // namespace
}  // namespace hangar
