#pragma once

#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace hangar {

/// What a scene can be played with, for the touch controls and a gamepad.
struct Controls {
  struct Button {
    std::string label;
    std::string key;  ///< What it presses, as `GameInput` names it.

    bool operator==(const Button&) const = default;
  };

  bool moves = false;
  bool asArrows = false;  ///< Its scripts read the arrow keys, and not WASD.
  bool looks = false;
  std::vector<Button> buttons{};
};

/// From the scene's behaviours, and from the keys and actions that its scripts name.
Controls controlsOf(Engine& engine, const Scene& scene);

}  // namespace hangar
