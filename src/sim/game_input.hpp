#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "scene/scene.hpp"
#include "sim/message.hpp"

namespace hangar {

/// What the displays that show a scene have reported, held still for the length of a tick. Keys go
/// by `KeyEvent::code`, and the buttons are "MouseLeft", "MouseMiddle" and "MouseRight".
class GameInput {
 public:
  void hear(Event& event, const InputPlace& place);
  /// Takes up what was heard since the last tick, and gives its presses and releases in order.
  std::vector<Message> beginTick();

  /// However short a press was, it is down for one tick.
  bool down(std::string_view key) const { return now_.held.contains(key) || pressed(key); }
  bool pressed(std::string_view key) const { return now_.pressed.contains(key); }
  bool released(std::string_view key) const { return now_.released.contains(key); }
  /// As a share of its viewport, from the top left. None until it has been over one.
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
  };

  void change(const std::string& key, bool down, NodeId camera);

  State now_;
  State next_;
  std::vector<Message> messages_;
};

}  // namespace hangar
