#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "node/node.hpp"

namespace hangar {

class Viewport;

/// Chooses the viewport that an input event is for. The pointer goes to the foremost one under it,
/// but stays with the one it was pressed in until all buttons are up; keys go to the one last
/// pressed in.
class InputRouter {
 public:
  /// `viewports` are from back to front. Null if none of them.
  Node* route(std::span<Viewport* const> viewports, Event& event);

 private:
  std::weak_ptr<Node> pressed_;
  std::weak_ptr<Node> hovered_;
  std::uint8_t buttonsHeld_ = 0;
};

}  // namespace hangar
