#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "node/input.hpp"
#include "scene/scene.hpp"
#include "sim/message.hpp"

namespace hangar {

/// What the displays that show a scene have reported, held still for the length of a tick. Keys go
/// by `KeyEvent::code`, and the buttons are "MouseLeft", "MouseMiddle" and "MouseRight".
/// The actions "jump", "fire" and "run" stand for the keys that do those.
class GameInput {
 public:
  void receive(Event& event, const InputPlace& place);
  /// Takes the input since the last tick, and gives its presses and releases in order.
  std::vector<Message> beginTick();

  /// However short a press was, it is down for one tick.
  bool down(std::string_view key) const { return has(now_.held, key) || pressed(key); }
  bool pressed(std::string_view key) const { return has(now_.pressed, key); }
  bool released(std::string_view key) const { return has(now_.released, key); }
  /// From a stick, or from WASD or the arrows: x to the right and y ahead, each from -1 to 1.
  Vec2 move() const;
  /// Degrees since the last tick: x to the right and y upwards.
  Vec2 look() const { return now_.look; }
  /// As a share of its viewport, from the top left. None until the pointer has entered a viewport.
  std::optional<Vec2> pointer() const { return now_.pointer; }
  /// Since the last tick, in the same shares.
  Vec2 movement() const { return now_.movement; }
  float wheel() const { return now_.wheel; }
  /// Through the pointer, from where its viewport's camera is now.
  std::optional<Ray> ray(const Scene& scene) const;

 private:
  using Keys = std::set<std::string, std::less<>>;
  struct State {
    Keys held{};
    Keys pressed{};
    Keys released{};
    std::optional<Vec2> pointer{};
    InputPlace place{};
    Vec2 movement{0};
    float wheel = 0;
    Vec2 stick{0};
    Vec2 look{0};
  };

  static bool has(const Keys& keys, std::string_view keyOrAction);
  void handleStick(const StickEvent& stick, NodeId camera);
  void change(const std::string& key, bool down, NodeId camera);

  State now_;
  State next_;
  std::vector<Message> messages_;
};

}  // namespace hangar
