#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "core/result.hpp"

namespace hangar::assets {

enum class State : std::uint8_t {
  Pending,  ///< Its bytes are on their way.
  Ready,
  Missing,  ///< Nothing dropped so far holds it.
  Failed,   ///< It, or the archive that should hold it, cannot be read.
};

/// The loading status of an asset of any type.
struct Status {
  State state = State::Pending;
  Error error{};  ///< Why it is Missing or Failed. The ref names the culprit, maybe the archive.
  /// True while Pending, and while a Ready asset waits for the value that a drop has brought.
  bool loading = false;

  bool absent() const { return state == State::Missing || state == State::Failed; }
};

/// What a ref means at present. The library changes it in place, so read it afresh each frame.
template <class T>
struct Asset : Status {
  /// Set exactly when Ready. It is replaced only when the bytes it was made from are.
  std::shared_ptr<const T> value;
};

template <class T>
using Shared = std::shared_ptr<const Asset<T>>;

/// An asset made in memory, which never changes.
template <class T>
Shared<T> ready(T value) {
  return std::make_shared<const Asset<T>>(
      Asset<T>{{.state = State::Ready}, std::make_shared<const T>(std::move(value))});
}

/// Null unless `asset` is there and Ready.
template <class T>
const T* valueOf(const Shared<T>& asset) {
  return asset ? asset->value.get() : nullptr;
}

}  // namespace hangar::assets
