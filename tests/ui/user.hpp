#pragma once

#include <optional>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "node/input.hpp"
#include "support/test_host.hpp"
#include "ui/application.hpp"

namespace hangar::ui {

constexpr Modifiers kControl{.control = true};
constexpr Modifiers kShift{.shift = true};

/// Someone at the whole application, with a mouse and a keyboard. No frame runs between their
/// events unless they look for a widget, so they are as quick as any real one can be.
struct User {
  TestHost host;
  Application app{host};
  FakeSurface& surface = *host.surfaces.find(TestHost::kEditorSurface);
  Vec2 pointer{0};
  Vec2 sentPointer{0};
  double seconds = 0;

  Json call(std::string_view name, const auto&... arguments) {
    std::optional<Result<Json>> answer;
    Json list = Json::array();
    (list.push_back(arguments), ...);
    app.call(name, list, [&](Result<Json> reply) { answer.emplace(std::move(reply)); });
    host.dropped.pump();
    REQUIRE(answer);
    if (!*answer) FAIL(answer->error().message());
    return **answer;
  }

  int add(const std::string& name, Json props = Json::object(), const char* type = "Primitive") {
    props["name"] = name;
    return call("scene.add", type, props).get<int>();
  }

  Json get(int node, const char* property) { return call("scene.get", node)[property]; }

  /// "a(b c) d"
  std::string outline(int parent = 0) {
    std::string names;
    for (const int child : parent == 0 ? call("scene.children") : call("scene.children", parent)) {
      const std::string below = outline(child);
      names += (names.empty() ? "" : " ") + get(child, "name").get<std::string>() +
               (below.empty() ? "" : "(" + below + ")");
    }
    return names;
  }

  int settle() { return host.settle(app, 60); }

  Json find(std::string_view name) {
    host.runFrames(app);
    return call("ui.find", name);
  }
  bool sees(std::string_view name) { return !find(name).is_null(); }

  /// In device pixels. `share` goes from 0 at the top left to 1 at the bottom right.
  Vec2 placeOf(std::string_view name, Vec2 share = Vec2(0.5F)) {
    const Json box = find(name);
    if (box.is_null()) FAIL("cannot see " << name);
    const Vec2 corner(box["x"].get<float>(), box["y"].get<float>());
    const Vec2 size(box["width"].get<float>(), box["height"].get<float>());
    return (corner + size * share - surface.position) * surface.ratio;
  }

  void send(PointerEvent::Action action, Modifiers modifiers = {}, Button button = Button::Left) {
    PointerEvent event;
    event.action = action;
    event.button = button;
    event.position = pointer;
    event.movement = pointer - std::exchange(sentPointer, pointer);
    event.modifiers = modifiers;
    event.seconds = seconds;
    app.send(surface, event);
  }
  void moveTo(Vec2 place) {
    pointer = place;
    send(PointerEvent::Action::Move);
  }
  void press(Modifiers modifiers = {}, Button button = Button::Left) {
    seconds += 1;
    send(PointerEvent::Action::Press, modifiers, button);
  }
  void release(Modifiers modifiers = {}, Button button = Button::Left) {
    send(PointerEvent::Action::Release, modifiers, button);
  }

  void click(std::string_view name, Modifiers modifiers = {}, Button button = Button::Left) {
    moveTo(placeOf(name));
    press(modifiers, button);
    release(modifiers, button);
  }
  void doubleClick(std::string_view name) {
    click(name);
    send(PointerEvent::Action::Press);
    release();
  }
  /// Leaves the button down.
  void drag(Vec2 from, Vec2 to) {
    moveTo(from);
    press();
    for (const float share : {0.5F, 1.0F}) {
      moveTo(glm::mix(from, to, share));
      host.runFrames(app);
    }
  }

  void key(const std::string& name, Modifiers modifiers = {}) {
    KeyEvent event;
    event.name = name;
    event.code = name.size() == 1 ? "Key" + name : name;
    event.modifiers = modifiers;
    for (const bool down : {true, false}) {
      event.down = down;
      app.send(surface, event);
    }
  }
  void type(const std::string& words) {
    TextEvent event;
    event.text = words;
    app.send(surface, event);
  }
  void fill(std::string_view field, const std::string& words) {
    click(field);
    type(words);
    key("Enter");
  }
  void blur() {
    FocusEvent event;
    app.send(surface, event);
  }
};

}  // namespace hangar::ui
