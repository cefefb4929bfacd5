#include "core/sorting.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace hangar {

void sortPlaces(std::size_t count, const std::function<bool(std::size_t, std::size_t)>& before,
                const std::function<void(std::size_t, std::size_t)>& swap) {
  if (count < 2) return;
  std::vector<std::size_t> sources(count);
  std::iota(sources.begin(), sources.end(), 0);
  std::ranges::stable_sort(sources, std::cref(before));
  // What stood at `start` is passed along its cycle, and each swap settles one place.
  for (std::size_t start = 0; start < count; ++start) {
    std::size_t place = start;
    while (sources[place] != start) {
      swap(place, sources[place]);
      place = std::exchange(sources[place], place);
    }
    sources[place] = place;
  }
}

}  // namespace hangar
