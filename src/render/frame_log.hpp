#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gpu/device.hpp"
#include "node/value.hpp"

namespace hangar {

/// The draw calls of one picture, for the frame debugger.
struct FrameLog {
  struct Call {
    std::string pass;
    std::string shader;
    std::string material;       ///< Its ref; empty where there is none, or there are several.
    std::vector<NodeId> nodes;  ///< Of a model or a terrain: each once.
    gpu::State state;
    std::uint32_t triangles = 0;  ///< Or lines; of each instance.
    std::uint32_t instances = 0;
    int textures = 0;

    bool operator==(const Call&) const = default;
  };

  /// Draw calls past this count are listed, but not made.
  std::size_t limit = SIZE_MAX;
  std::vector<Call> calls;
};

}  // namespace hangar
