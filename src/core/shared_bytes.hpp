#pragma once

#include <algorithm>
#include <memory>
#include <utility>

#include "core/bytes.hpp"

namespace hangar {

/// Bytes that never change, so copies of a node and steps of the history share them.
class SharedBytes {
 public:
  SharedBytes() = default;
  explicit SharedBytes(Buffer bytes) : bytes_(std::make_shared<const Buffer>(std::move(bytes))) {}

  Bytes bytes() const { return bytes_ ? Bytes(*bytes_) : Bytes(); }
  bool operator==(const SharedBytes& other) const {
    return bytes_ == other.bytes_ || std::ranges::equal(bytes(), other.bytes());
  }

 private:
  std::shared_ptr<const Buffer> bytes_;
};

}  // namespace hangar
