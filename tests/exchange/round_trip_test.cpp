// Property tests: whatever is given to a writer is what a reader gives back.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "exchange/png.hpp"
#include "support/dice.hpp"

namespace hangar {

TEST_CASE("Any picture is read as it was written") {
  Dice dice(GENERATE(range(1U, 31U)));
  const Image image = dice.image({dice.between(1, 20), dice.between(1, 20)});
  const Image back = readPng(writePng(image)).value();
  CHECK(back.size == image.size);
  CHECK(back.rgba == image.rgba);
}

}  // namespace hangar
