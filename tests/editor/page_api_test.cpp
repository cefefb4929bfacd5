#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "core/limits.hpp"
#include "editor_fixture.hpp"

namespace hangar {

using Catch::Matchers::ContainsSubstring;

TEST_CASE_METHOD(EditorFixture, "Each edit through the page API is one undo step") {
  const std::string empty = saved();
  const NodeId id = add("a", 0, {{"colour", {1, 0, 0}}, {"position", {0.1, 2, 3}}});
  const std::string added = saved();
  call("scene.set", id, Json{{"name", "b"}, {"visible", false}});
  call("scene.clear");
  CHECK(saved() == empty);

  call("history.undo");
  CHECK(call("scene.get", id)["position"] == Json{0.1, 2, 3});
  CHECK(call("scene.find", "b") == id);
  call("history.undo");
  CHECK(saved() == added);
  call("history.undo");
  CHECK(saved() == empty);
}

TEST_CASE_METHOD(EditorFixture, "What scene.get gives can be handed to scene.add") {
  const NodeId id = add("a", 0, {{"shape", "cone"}, {"scale", {1, 2, 3}}});
  Json props = call("scene.get", id);
  const Json twin = call("scene.add", props["type"], props);
  props["id"] = twin;
  CHECK(call("scene.get", twin) == props);
}

TEST_CASE_METHOD(EditorFixture, "A bad call says why and changes nothing") {
  const NodeId id = add("a");
  const std::string before = saved();

  CHECK_THAT(refusal("scene.add", "Teapot"), ContainsSubstring("no node type \"Teapot\""));
  CHECK_THAT(refusal("scene.add", "Group", Json::object(), 99), ContainsSubstring("id 99"));
  CHECK_THAT(refusal("scene.set", id, Json{{"name", "b"}, {"mass", 1}}), ContainsSubstring("mass"));
  CHECK_THAT(refusal("scene.set", id, Json{{"position", {NAN, 0, 0}}}),
             ContainsSubstring("position"));
  CHECK_THAT(refusal("scene.set", id, Json{{"shape", "torus"}}), ContainsSubstring("\"sphere\""));
  CHECK_THAT(refusal("scene.set", id, Json{{"foreign", "x"}}), ContainsSubstring("cannot be set"));
  CHECK_THAT(refusal("scene.remove", 0), ContainsSubstring("no node"));
  CHECK_THAT(refusal("scene.get", "a"), ContainsSubstring("id"));
  CHECK_THAT(refusal("scene.load", "{"), ContainsSubstring("line 1"));
  CHECK_THAT(refusal("selection.set", Json{id, 42}), ContainsSubstring("id 42"));
  CHECK_THAT(refusal("view.look", Json{{"eye", {0, 0, 0}}}), ContainsSubstring("camera.target"));
  CHECK_THAT(refusal("displays.remove", "Radar"), ContainsSubstring("\"Radar\""));
  CHECK_THAT(refusal("assets.list", "teapot"), ContainsSubstring("teapot"));
  CHECK_THAT(refusal("assets.texture", "Textures.lib:NONE.0"), ContainsSubstring("Textures.lib"));
  const Json camera{{"eye", {0, 0, 1}}, {"target", {0, 0, 0}}};
  CHECK_THAT(refusal("capture", Json{{"camera", camera}, {"size", {0, 5}}}),
             ContainsSubstring("sides"));

  CHECK(saved() == before);
  CHECK(editor.history().steps().size() == 1);
}

TEST_CASE_METHOD(EditorFixture, "The limits on depth and displays are named") {
  NodeId parent = 0;
  for (std::size_t depth = 0; depth < limits::kTreeDepth; ++depth) parent = add("n", parent);
  CHECK_THAT(refusal("scene.add", "Group", Json::object(), parent),
             ContainsSubstring("256 levels"));

  for (std::size_t i = 0; i < limits::kDisplays; ++i) call("displays.add", std::to_string(i));
  CHECK_THAT(refusal("displays.add", "more"), ContainsSubstring("32 displays"));
}

TEST_CASE_METHOD(EditorFixture, "Loading a scene ends Play and brings back its camera") {
  add("a");
  call("view.look", Json{{"eye", {1, 2, 3}}, {"target", {0, 0, 0}}, {"orthoHeight", 7}});
  const EditorCamera camera = editor.view().camera();
  const Json file = call("scene.save");
  call("scene.clear");
  editor.view().camera() = {};
  call("game.play");

  call("scene.load", file);

  CHECK(call("game.state") == "editing");
  CHECK(editor.view().camera() == camera);
  CHECK(call("scene.save") == file);
}

TEST_CASE_METHOD(EditorFixture, "view.project gives page pixels") {
  editor.view().place = {.pageOrigin = {100, 50}, .size = {400, 200}, .pixelRatio = 2};
  call("view.look", Json{{"eye", {0, -10, 0}}, {"target", {0, 0, 0}}, {"orthoHeight", 10}});
  CHECK(call("view.project", Json{1, 0, 2}) == Json{210, 80});
}

TEST_CASE_METHOD(EditorFixture, "Each example needs nothing but the demo pack") {
  host.dropped.mountDemo(engine.library());
  call("app.openExample", GENERATE("bay", "displays", "effects"));
  host.settle(engine);

  CHECK(editor.console().lines().empty());
  CHECK(call("stats")["triangles"] > 1000);
  CHECK(call("scene.files").empty());
}

}  // namespace hangar
