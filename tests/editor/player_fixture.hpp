#pragma once

#include "editor/editor_fixture.hpp"
#include "node/input.hpp"

namespace hangar {

struct Player : EditorFixture {
  using EditorFixture::EditorFixture;

  Display& game() { return *engine.rendering().displays(DisplayList::Scene).front(); }
  NodeId id(std::string_view name) { return call("scene.find", name).get<NodeId>(); }
  Vec3 position(std::string_view name) { return spatial(id(name)).world()[3]; }
  void step(int ticks = 1) {
    for (int i = 0; i < ticks; ++i) REQUIRE(engine.game().step());
  }
  void key(const std::string& code, bool down) {
    KeyEvent event;
    event.code = code;
    event.down = down;
    game().receive(event);
  }
  void mouse(PointerEvent::Action action, Vec2 pixel) {
    PointerEvent event;
    event.action = action;
    event.position = pixel;
    game().receive(event);
  }
  NodeId addScript(const std::string& source, NodeId parent = 0) {
    return call("scene.add", "Script", Json{{"source", source}}, parent).get<NodeId>();
  }
};

}  // namespace hangar
