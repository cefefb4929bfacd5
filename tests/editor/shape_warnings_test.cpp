#include "editor/console/shape_warnings.hpp"

#include <catch2/matchers/catch_matchers_string.hpp>

#include "editor/scene_view/view_fixture.hpp"

namespace hangar {
namespace {

using Catch::Matchers::ContainsSubstring;

struct Warned : ViewFixture {
  ShapeWarnings warnings{editor};

  /// All that the console has, which is then cleared.
  std::string told() {
    std::string all;
    for (const Console::Line& line : editor.console().lines())
      all += line.ref + ": " + line.message;
    editor.console().clear();
    return all;
  }

  /// Frames it, clicks, drags the gizmo, plays, and saves and loads.
  void use(NodeId id) {
    call("scene.add", "Body", Json{{"mass", 1}}, id);
    select({id});
    tap("F");
    for (int count = 0; count < 3; ++count) frame(0.1F);
    drag({400, 300}, {450, 320});
    call("game.step");
    call("game.stop");
    CHECK(camera().usable());
    const std::string before = saved();
    call("scene.load", call("scene.save"));
    CHECK(saved() == before);
  }
};

TEST_CASE_METHOD(Warned, "A scale of zero is explained, on an edit and on opening") {
  const NodeId flat = add("flat");
  const NodeId child = add("child", flat);
  CHECK(told().empty());
  call("scene.set", flat, Json{{"scale", {0, 0, 0}}});
  CHECK(told() == "flat: its scale has a zero, so it is flat or cannot be seen at all");
  use(child);
  CHECK_THAT(told(), ContainsSubstring("flat: its scale has a zero"));
}

TEST_CASE_METHOD(Warned, "Scales that multiply to infinity are explained") {
  NodeId id = 0;
  for (const char* name : {"a", "b", "c", "d", "e"})
    id = add(name, id, {{"scale", {1e9, 1e9, 1e9}}});
  CHECK_THAT(told(), ContainsSubstring("e: the scales of it and its parents multiply to infinity"));
  use(id);
}

TEST_CASE_METHOD(Warned, "A node cannot become its own ancestor") {
  const NodeId top = add("top");
  const NodeId below = add("below", top);
  Transaction edit = editor.history().begin("Move");
  const Result<> moved = edit.place(editor.scene().node(top)->shared_from_this(), below);
  CHECK(moved.error().cause == "a node cannot be put inside itself");
  CHECK(outline() == "top(below)");
}

}  // namespace
}  // namespace hangar
