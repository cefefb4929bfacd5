#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace hangar {

/// An array whose copies share their elements, a block at a time, until one of them is edited. So a
/// copy costs next to nothing, and never changes with its original. Any thread may read a copy, but
/// all are made, edited and destroyed on one.
template <class T>
class SharedArray {
 public:
  static constexpr std::size_t kBlock = 64;

  struct Iterator {
    using value_type = T;
    using difference_type = std::ptrdiff_t;

    const SharedArray* array = nullptr;
    std::size_t index = 0;

    const T& operator*() const { return (*array)[index]; }
    Iterator& operator++() { return *this = {array, index + 1}; }
    Iterator operator++(int) { return {array, index++}; }
    bool operator==(const Iterator&) const = default;
  };

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size_}; }
  const T& operator[](std::size_t index) const {
    return (*blocks_[index / kBlock])[index % kBlock];
  }

  /// The reference is good until the array is next copied.
  T& edit(std::size_t index) {
    std::shared_ptr<Block>& block = blocks_[index / kBlock];
    if (block.use_count() > 1) block = std::make_shared<Block>(*block);
    return (*block)[index % kBlock];
  }
  /// Appends a default element, and gives its index.
  std::size_t grow() {
    if (size_ % kBlock == 0) blocks_.push_back(std::make_shared<Block>());
    return size_++;
  }

 private:
  using Block = std::array<T, kBlock>;

  std::vector<std::shared_ptr<Block>> blocks_;
  std::size_t size_ = 0;
};

}  // namespace hangar
