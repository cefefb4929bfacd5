#pragma once

#include <cstddef>
#include <functional>
#include <ranges>

namespace hangar {

/// A stable sort of `count` things that it knows only by their places.
void sortPlaces(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& before,
                const std::function<void(std::size_t, std::size_t)>& swap);

/// Equal keys keep their order. Each use of `std::stable_sort` would be 2 KB more to download.
template <std::ranges::random_access_range Items, class Key, class Order = std::less<>>
void sortBy(Items& items, Key key, Order order = {}) {
  sortPlaces(
      std::ranges::size(items),
      [&](std::size_t a, std::size_t b) {
        return order(std::invoke(key, items[a]), std::invoke(key, items[b]));
      },
      [&](std::size_t a, std::size_t b) { std::ranges::swap(items[a], items[b]); });
}

}  // namespace hangar
