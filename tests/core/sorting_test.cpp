#include "core/sorting.hpp"

#include <algorithm>
#include <random>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>

namespace hangar {

TEST_CASE("sorting by a key gives what the standard stable sort gives") {
  using Item = std::pair<int, int>;
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (int count = 0; count < 70; ++count) {
    std::vector<Item> items;
    items.reserve(count);
    for (int place = 0; place < count; ++place) items.emplace_back(random() % 8, place);
    std::vector<Item> expected = items;

    sortBy(items, &Item::first);
    std::ranges::stable_sort(expected, {}, &Item::first);
    REQUIRE(items == expected);

    sortBy(items, &Item::first, std::greater{});
    std::ranges::stable_sort(expected, std::greater{}, &Item::first);
    REQUIRE(items == expected);
  }
}

}  // namespace hangar
