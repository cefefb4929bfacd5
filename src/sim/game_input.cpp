#include "sim/game_input.hpp"

#include <array>
#include <cmath>

#include "node/input.hpp"
#include "scene/nodes/camera.hpp"

namespace hangar {
namespace {

/// The key codes for right, left, forward and back.
using Cross = std::array<const char*, 4>;
constexpr Cross kLetters{"KeyD", "KeyA", "KeyW", "KeyS"};
constexpr Cross kArrows{"ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"};

}  // namespace

bool GameInput::has(const Keys& keys, std::string_view keyOrAction) {
  if (keyOrAction == "jump") return keys.contains("Space");
  if (keyOrAction == "fire") return keys.contains("MouseLeft");
  if (keyOrAction == "run") return keys.contains("ShiftLeft") || keys.contains("ShiftRight");
  return keys.contains(keyOrAction);
}

Vec2 GameInput::move() const {
  if (now_.stick != Vec2(0)) return now_.stick;
  const auto held = [this](std::size_t way) {
    return down(kLetters[way]) || down(kArrows[way]) ? 1.0F : 0.0F;
  };
  return {held(0) - held(1), held(2) - held(3)};
}

void GameInput::handleStick(const StickEvent& stick, NodeId camera) {
  if (!std::isfinite(glm::length(stick.move) + glm::length(stick.look))) return;
  // The stick also presses keys, for scripts that read keys. Only a change is sent, or a centred
  // stick would release keys that are really held.
  constexpr float kPushed = 0.4F;
  const auto pushesOf = [](Vec2 move) {
    return glm::greaterThan(Vec4(move.x, -move.x, move.y, -move.y), Vec4(kPushed));
  };
  const Vec2 move = glm::clamp(stick.move, -1.0F, 1.0F);
  for (int way = 0; way < 4; ++way) {
    if (pushesOf(move)[way] != pushesOf(next_.stick)[way])
      change((stick.asArrows ? kArrows : kLetters)[way], pushesOf(move)[way], camera);
  }
  next_.stick = move;
  next_.look += stick.look;
}

void GameInput::receive(Event& event, const InputPlace& place) {
  if (const auto* key = event.as<KeyEvent>()) {
    change(key->code, key->down, place.camera);
  } else if (const auto* stick = event.as<StickEvent>()) {
    handleStick(*stick, place.camera);
  } else if (const auto* wheel = event.as<WheelEvent>()) {
    next_.wheel += wheel->notches.y;
  } else if (const auto* focus = event.as<FocusEvent>(); focus != nullptr && !focus->focused) {
    for (const std::string& held : Keys(next_.held)) change(held, false, place.camera);
    next_.stick = Vec2(0);
  } else if (const auto* pointer = event.as<PointerEvent>()) {
    using Action = PointerEvent::Action;
    constexpr std::array kButtons{"MouseLeft", "MouseMiddle", "MouseRight"};
    if (pointer->action == Action::Leave || place.rect.empty()) return;
    next_.place = place;
    next_.pointer = (pointer->position - Vec2(place.rect.origin)) / Vec2(place.rect.size);
    if (pointer->action == Action::Move) {
      next_.movement += pointer->movement / Vec2(place.rect.size);
    } else {
      change(kButtons.at(std::to_underlying(pointer->button)), pointer->action == Action::Press,
             place.camera);
    }
  }
}

void GameInput::change(const std::string& key, bool down, NodeId camera) {
  // Cap the queue: a paused or stopped scene also receives input, but never consumes it.
  constexpr std::size_t kMostWaiting = 256;
  const bool changes = down ? next_.held.insert(key).second : next_.held.erase(key) > 0;
  if (!changes) return;
  (down ? next_.pressed : next_.released).insert(key);
  if (messages_.size() < kMostWaiting) {
    messages_.emplace_back(down ? "press" : "release", camera, Message::Fields{{"key", key}});
  }
}

std::vector<Message> GameInput::beginTick() {
  now_ = next_;
  next_ = {.held = now_.held, .pointer = now_.pointer, .place = now_.place, .stick = now_.stick};
  return std::exchange(messages_, {});
}

std::optional<Ray> GameInput::ray(const Scene& scene) const {
  const Node* node = scene.node(now_.place.camera);
  const Camera* camera = node != nullptr ? node->as<Camera>() : nullptr;
  if (camera == nullptr || !now_.pointer) return std::nullopt;
  const Vec2 size = now_.place.rect.size;
  return Projector(camera->viewpoint(), size).rayThrough(*now_.pointer * size);
}

}  // namespace hangar
