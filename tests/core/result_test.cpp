#include "core/result.hpp"

#include <memory>

#include <catch2/catch_test_macros.hpp>

#include "support/checks.hpp"

namespace hangar {
namespace {

Result<> requireEven(int number) {
  if (number % 2 != 0) return fail(Fault::BadRequest, "{} is odd", number);
  return {};
}

Result<std::unique_ptr<int>> half(int number) {
  HANGAR_TRY(requireEven(number));
  return std::make_unique<int>(number / 2);
}

Result<int> quarter(int number) {
  const std::unique_ptr<int> halved = HANGAR_TRY(half(number));
  return *HANGAR_TRY(half(*halved));
}

TEST_CASE("HANGAR_TRY yields a value or returns the first error") {
  CHECK(quarter(12) == 3);
  CHECK(quarter(7).error() == Error{Fault::BadRequest, "7 is odd"});
  CHECK(quarter(6).error() == Error{Fault::BadRequest, "3 is odd"});
}

TEST_CASE("An error's message names its place when it has one") {
  CHECK(Error{Fault::CutOff, "it ends early"}.message() == "it ends early");
  CHECK(Error{Fault::CutOff, "it ends early", "a.rlb:b"}.message() == "a.rlb:b: it ends early");
}

}  // namespace
}  // namespace hangar
