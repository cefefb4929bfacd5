#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace hangar {

/// Names something in a `Pool`. One that outlives its object finds nothing, and nor does `{}`.
template <class Tag>
struct Handle {
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Handle&) const = default;
};

template <class T, class Tag = T>
class Pool {
 public:
  Handle<Tag> insert(T value) {
    if (free_.empty()) {
      free_.push_back(static_cast<std::uint32_t>(slots_.size()));
      slots_.emplace_back();
    }
    const std::uint32_t index = free_.back();
    free_.pop_back();
    slots_[index].value = std::move(value);
    return {index, slots_[index].generation};
  }

  /// The pointer is good until the pool next changes.
  T* find(Handle<Tag> handle) {
    if (handle.index >= slots_.size()) return nullptr;
    Slot& slot = slots_[handle.index];
    return slot.generation == handle.generation && slot.value ? &*slot.value : nullptr;
  }

  void erase(Handle<Tag> handle) {
    if (find(handle) == nullptr) return;
    slots_[handle.index].value.reset();
    ++slots_[handle.index].generation;
    free_.push_back(handle.index);
  }

  void clear() {
    for (std::uint32_t index = 0; index < slots_.size(); ++index) {
      erase({index, slots_[index].generation});
    }
  }

  std::size_t size() const { return slots_.size() - free_.size(); }

 private:
  struct Slot {
    std::optional<T> value;
    std::uint32_t generation = 1;
  };
  std::vector<Slot> slots_;
  std::vector<std::uint32_t> free_;
};

}  // namespace hangar
