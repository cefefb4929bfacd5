#pragma once

#include <optional>

#include <catch2/catch_test_macros.hpp>

#include "core/later.hpp"

namespace hangar {

/// The value of something that must have come already.
template <class T>
T atOnce(Later<T> later) {
  std::optional<T> value;
  later.then([&value](T given) { value.emplace(std::move(given)); });
  if (!value) FAIL("it has not come yet");
  return *std::move(value);
}

}  // namespace hangar
