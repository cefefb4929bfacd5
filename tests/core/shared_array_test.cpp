#include "core/shared_array.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>

namespace hangar {

TEST_CASE("A copy of a shared array stays as it was, and an edit copies only its own block") {
  constexpr std::size_t kBlock = SharedArray<int>::kBlock;
  SharedArray<int> numbers;
  for (std::size_t i = 0; i < 2 * kBlock + 1; ++i) numbers.edit(numbers.grow()) = 1;
  const SharedArray<int> copy = numbers;

  numbers.edit(kBlock) = 7;
  numbers.edit(numbers.grow()) = 9;
  CHECK(std::ranges::count(copy, 1) == 2 * kBlock + 1);
  CHECK(copy.size() == 2 * kBlock + 1);
  CHECK(numbers[kBlock] == 7);
  CHECK(numbers[kBlock + 1] == 1);
  CHECK(numbers[2 * kBlock + 1] == 9);
  CHECK(&numbers[0] == &copy[0]);
}

TEST_CASE("A shared array that has no copy is edited in place") {
  SharedArray<int> numbers;
  const int* const first = &numbers[numbers.grow()];
  CHECK(SharedArray(numbers)[0] == 0);
  CHECK(&numbers.edit(0) == first);
}

}  // namespace hangar
