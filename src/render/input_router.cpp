#include "render/input_router.hpp"

#include <algorithm>

#include "node/input.hpp"
#include "render/viewport.hpp"

namespace hangar {
namespace {

Node* foremostAt(std::span<Viewport* const> viewports, Vec2 position) {
  for (auto viewport = viewports.rbegin(); viewport != viewports.rend(); ++viewport) {
    if ((*viewport)->pixelRect().contains(position)) return *viewport;
  }
  return nullptr;
}

Node* ifStillAmong(std::span<Viewport* const> viewports, const std::weak_ptr<Node>& remembered) {
  Node* const node = remembered.lock().get();
  return std::ranges::contains(viewports, node) ? node : nullptr;
}

std::weak_ptr<Node> remember(Node* node) {
  return node != nullptr ? node->weak_from_this() : std::weak_ptr<Node>{};
}

}  // namespace

Node* InputRouter::route(std::span<Viewport* const> viewports, Event& event) {
  using Action = PointerEvent::Action;
  Node* const pressed = ifStillAmong(viewports, pressed_);
  if (const auto* wheel = event.as<WheelEvent>()) {
    return buttonsHeld_ != 0 ? pressed : foremostAt(viewports, wheel->position);
  }
  if (const auto* pointer = event.as<PointerEvent>()) {
    if (pointer->action == Action::Leave) return ifStillAmong(viewports, hovered_);
    Node* const target = buttonsHeld_ != 0 ? pressed : foremostAt(viewports, pointer->position);
    const unsigned bit = 1U << static_cast<int>(pointer->button);
    if (pointer->action == Action::Press) {
      buttonsHeld_ |= bit;
      pressed_ = remember(target);
    }
    if (pointer->action == Action::Release) buttonsHeld_ &= ~bit;
    hovered_ = remember(target);
    return target;
  }
  if (const auto* focus = event.as<FocusEvent>(); focus != nullptr && !focus->focused) {
    buttonsHeld_ = 0;
  }
  if (pressed != nullptr) return pressed;
  return viewports.empty() ? nullptr : viewports.front();
}

}  // namespace hangar
