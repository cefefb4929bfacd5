#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "node/node.hpp"

namespace hangar {

class Viewport;

/// Chooses the viewport that an input event is for. The pointer goes to the foremost viewport under
/// it, but stays where it was pressed until all buttons are up; keys go to the viewport last
/// pressed in.
class InputRouter {
 public:
  /// `viewports` are from back to front. Null if the event is for none of them.
  Node* route(std::span<Viewport* const> viewports, Event& event);

 private:
  std::weak_ptr<Node> pressed_;
  std::weak_ptr<Node> hovered_;
  std::uint8_t buttonsHeld_ = 0;
};

}  // namespace hangar
