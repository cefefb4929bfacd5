#pragma once

#include "assets/library.hpp"
#include "core/later.hpp"

namespace hangar::assets {

/// `Library::whenIdle`, for a coroutine.
inline Later<bool> loadsDone(Library& library) {
  return Later<bool>::from([&](const auto& done) { library.whenIdle([done] { done(true); }); });
}

}  // namespace hangar::assets
