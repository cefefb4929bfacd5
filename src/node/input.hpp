#pragma once

#include <cstdint>
#include <string>

#include "core/math.hpp"
#include "node/event.hpp"

// What a canvas reports. Positions are in the display's device pixels, from its top left.
namespace hangar {

struct Modifiers {
  bool shift = false;
  bool control = false;  ///< Ctrl, or Cmd on a Mac. Never set by AltGr.
  bool alt = false;      ///< Never set by AltGr.

  bool operator==(const Modifiers&) const = default;
};

enum class Button : std::uint8_t { Left, Middle, Right };

struct PointerEvent : Event {
  enum class Action : std::uint8_t { Press, Move, Release, Leave };

  Action action = Action::Move;
  Button button = Button::Left;  ///< For a press or release.
  Vec2 position{0};              ///< May lie outside while a button is held.
  Vec2 movement{0};              ///< Since the last move; goes on counting under pointer lock.
  double seconds = 0;            ///< When it happened; only differences mean anything.
  bool touch = false;            ///< It is a finger, which counts as the left button.
  Modifiers modifiers;
};

struct WheelEvent : Event {
  Vec2 position{0};
  Vec2 notches{
      0};  ///< One click of a wheel is 1, whatever the browser's unit. +y is away from you.
  bool pinch = false;  ///< Of two fingers, on a trackpad or on the screen.
  Modifiers modifiers;
};

struct KeyEvent : Event {
  bool down = false;
  bool repeat = false;
  /// The key's position, as `KeyboardEvent.code`: "KeyW", "ShiftLeft". For movement.
  std::string code;
  /// What a shortcut calls it: the capital Latin letter or the symbol on the key ("Z" on QWERTZ's
  /// Z; the letter of the position on a Cyrillic layout), or a name as `KeyboardEvent.key` has it
  /// ("Delete", "F2", "ArrowUp"; "Space"). Empty for dead keys and characters typed with AltGr.
  std::string name;
  Modifiers modifiers;
};

/// What a gamepad, the touch controls or a captured mouse give. Their buttons come as keys.
struct StickEvent : Event {
  Vec2 move{0};           ///< Where the stick is now: x to the right and y ahead, at most 1 long.
  Vec2 look{0};           ///< Degrees since the last event: x to the right and y upwards.
  bool asArrows = false;  ///< The stick also holds keys down: the arrows, or else W, A, S and D.
};

/// Finished text for a text field: typed, composed or from an input method.
struct TextEvent : Event {
  std::string text;
};

/// The system clipboard's text, sent just before the key press of the paste shortcut.
struct ClipboardEvent : Event {
  std::string text;
};

/// After losing focus, treat every key and button as released.
struct FocusEvent : Event {
  bool focused = false;
};

}  // namespace hangar
