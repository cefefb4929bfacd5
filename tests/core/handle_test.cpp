#include "core/handle.hpp"

#include <memory>

#include <catch2/catch_test_macros.hpp>

namespace hangar {
namespace {

TEST_CASE("A handle into a pool") {
  Pool<std::shared_ptr<int>> pool;
  const auto first = pool.insert(std::make_shared<int>(1));
  const auto second = pool.insert(std::make_shared<int>(2));
  const std::weak_ptr<int> watched = *pool.find(first);

  SECTION("finds its own object") {
    CHECK(**pool.find(first) == 1);
    CHECK(**pool.find(second) == 2);
    CHECK(pool.size() == 2);
  }
  SECTION("finds nothing when it is empty or from a larger pool") {
    CHECK_FALSE(Handle<int>{});
    CHECK(pool.find({}) == nullptr);
    CHECK(pool.find({2, 1}) == nullptr);
  }
  SECTION("neither finds nor erases the object that took over its slot") {
    pool.erase(first);
    CHECK(watched.expired());
    const auto third = pool.insert(std::make_shared<int>(3));
    REQUIRE(third.index == first.index);
    CHECK(pool.find(first) == nullptr);
    pool.erase(first);
    CHECK(**pool.find(third) == 3);
    CHECK(pool.size() == 2);
  }
  SECTION("finds nothing after the pool is cleared and filled again") {
    pool.erase(second);
    pool.clear();
    CHECK(pool.size() == 0);
    CHECK(watched.expired());
    pool.insert(nullptr);
    pool.insert(nullptr);
    CHECK(pool.find(first) == nullptr);
    CHECK(pool.find(second) == nullptr);
  }
}

}  // namespace
}  // namespace hangar
