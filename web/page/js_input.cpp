#include "web/page/js_input.hpp"

#include "node/input.hpp"
#include "web/page/js_value.hpp"

namespace hangar::web {
namespace {

using emscripten::val;

Vec2 vectorOf(const val& pair) { return {pair[0].as<float>(), pair[1].as<float>()}; }

Modifiers modifiersOf(const val& input) {
  const val held = input["modifiers"];
  return {.shift = held["shift"].isTrue(),
          .control = held["control"].isTrue(),
          .alt = held["alt"].isTrue()};
}

std::unique_ptr<Event> pointerEvent(const val& input, PointerEvent::Action action) {
  auto event = std::make_unique<PointerEvent>();
  event->action = action;
  event->button = static_cast<Button>(input["button"].as<int>());
  event->position = vectorOf(input["position"]);
  event->movement = vectorOf(input["movement"]);
  event->seconds = input["seconds"].as<double>();
  event->touch = input["touch"].isTrue();
  event->modifiers = modifiersOf(input);
  return event;
}

std::unique_ptr<Event> wheelEvent(const val& input) {
  auto event = std::make_unique<WheelEvent>();
  event->position = vectorOf(input["position"]);
  event->notches = vectorOf(input["notches"]);
  event->pinch = input["pinch"].isTrue();
  event->modifiers = modifiersOf(input);
  return event;
}

std::unique_ptr<Event> keyEvent(const val& input) {
  auto event = std::make_unique<KeyEvent>();
  event->down = input["down"].isTrue();
  event->repeat = input["repeat"].isTrue();
  event->code = textOf(input["code"]);
  event->name = textOf(input["name"]);
  event->modifiers = modifiersOf(input);
  return event;
}

std::unique_ptr<Event> stickEvent(const val& input) {
  auto event = std::make_unique<StickEvent>();
  event->move = vectorOf(input["move"]);
  event->look = vectorOf(input["look"]);
  event->asArrows = input["asArrows"].isTrue();
  return event;
}

template <class T>
std::unique_ptr<Event> eventWithText(const val& input) {
  auto event = std::make_unique<T>();
  event->text = textOf(input["text"]);
  return event;
}

}  // namespace

std::unique_ptr<Event> eventOf(const val& input) {
  using enum PointerEvent::Action;
  const auto type = input["type"].as<std::string>();
  if (type == "move") return pointerEvent(input, Move);
  if (type == "press") return pointerEvent(input, Press);
  if (type == "release") return pointerEvent(input, Release);
  if (type == "leave") return pointerEvent(input, Leave);
  if (type == "wheel") return wheelEvent(input);
  if (type == "key") return keyEvent(input);
  if (type == "stick") return stickEvent(input);
  if (type == "text") return eventWithText<TextEvent>(input);
  if (type == "clipboard") return eventWithText<ClipboardEvent>(input);
  auto event = std::make_unique<FocusEvent>();
  event->focused = input["focused"].isTrue();
  return event;
}

}  // namespace hangar::web
