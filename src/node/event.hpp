#pragma once

#include <cstdint>

namespace hangar {

/// Travels from the root down to its target and back up; see `Node::send`.
struct Event {
  virtual ~Event() = default;

  template <class T>
  T* as() {
    return dynamic_cast<T*>(this);
  }
};

enum class Propagation : std::uint8_t { Continue, Stop };

}  // namespace hangar
