#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "assets/mounts/file_reader.hpp"

namespace hangar::assets {

using MountId = std::uint32_t;

/// Files of the game, or of the demo pack, that came together and can be taken away together.
struct Mount {
  /// In the order of the index, where a later mount lies over an earlier one.
  enum class Role : std::uint8_t {
    Demo,
    Install,  ///< A whole copy of the game. There is one at most.
    Overlay,  ///< A mod, a mission or any other part.
  };

  Role role = Role::Overlay;
  std::string name{};
  std::vector<DroppedFile> files{};  ///< Their paths are their refs.
  /// How many more files it had when it was dropped, which the browser did not get to store.
  std::size_t lacking = 0;
  MountId id = 0;  ///< Given by the index.
};

}  // namespace hangar::assets
