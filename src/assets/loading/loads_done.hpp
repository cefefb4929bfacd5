#pragma once

#include "assets/library.hpp"
#include "core/later.hpp"

namespace hangar::assets {

/// `Library::whenIdle`, for a coroutine.
inline Later<bool> loadsDone(Library& library) {
  return Later<bool>::from([&](const auto& done) { library.whenIdle([done] { done(true); }); });
}

/// `Library::bytes`, for a coroutine.
inline Later<Result<Buffer>> bytesRead(Library& library, std::string_view ref) {
  return Later<Result<Buffer>>::from([&](const auto& done) { library.bytes(ref, done); });
}

/// `Library::droppedBytes`, for a coroutine.
inline Later<Result<Buffer>> droppedBytesRead(Library& library, std::string_view ref) {
  return Later<Result<Buffer>>::from([&](const auto& done) { library.droppedBytes(ref, done); });
}

}  // namespace hangar::assets
