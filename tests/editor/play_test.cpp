#include "editor/commands/behaviour_commands.hpp"
#include "player_fixture.hpp"
#include "scene/file/scene_file.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

TEST_CASE_METHOD(Player, "Pause holds the simulation, and Step advances it exactly one tick") {
  const NodeId crate = add("crate");
  call("scene.add", "Body", Json::object(), crate);
  addScript("n = 0 function update() n = n + 1 self.name = n end");
  const auto checkTicks = [&](int ticks) {
    CHECK(outline() == text("crate(Body) {}", ticks));
    CHECK(near(position("crate").z, -9.81 / 3600 * ticks * (ticks + 1) / 2, 1e-5));
  };
  call("game.play");
  host.runFrames(engine, 5);
  checkTicks(5);
  call("game.pause");
  host.runFrames(engine, 5);
  checkTicks(5);
  call("game.step");
  host.runFrames(engine, 5);
  checkTicks(6);
}

TEST_CASE_METHOD(Player, "Scripts travel in files and links, and run only in Play") {
  const std::string source = "print(\"Привет\\n\") -- \t</script>\nerror('late')";
  addScript(source, add("box"));
  const std::string before = saved();
  call("scene.load", saveScene(editor.scene()));
  call("links.open", call("link")[0]);
  CHECK(saved() == before);
  CHECK(call("scene.get", id("Script"))["source"] == source);
  host.runFrames(engine, 3);
  CHECK(editor.console().lines().empty());

  step();
  REQUIRE(editor.console().lines().size() == 2);
  CHECK(editor.console().lines()[0].message == "Привет\n");
  CHECK(host.toldOf("notice").back()["text"] == "box/Script: line 2: late");
}

TEST_CASE_METHOD(Player, "The editor copes when a script takes away what it is working on") {
  const NodeId outer = add("outer");
  const NodeId inner = add("inner", outer);
  const NodeId doomed = add("doomed");
  step();
  call("scene.set", doomed, Json{{"layer", 2}});
  editor.selection().set({inner});
  REQUIRE(moveSelection(editor.document(), 0));
  addScript("scene:find('doomed'):remove() scene:find('outer').parent = scene:find('inner')");
  editor.selection().set({doomed});
  step();
  CHECK(editor.selection().empty());
  CHECK(outline() == "inner(outer) Script");
  editor.history().goTo(0);
  editor.history().goTo(3);
  call("game.stop");
  CHECK(outline() == "outer(inner) doomed");
}

TEST_CASE_METHOD(Player, "A behaviour is added to each selected node, in one step") {
  editor.run("add.body");
  CHECK(host.toldOf("notice").back()["text"] == "first select what the Body is for");
  editor.run("add.script");
  editor.selection().set({add("a"), add("b")});
  editor.run("add.body");
  editor.run("add.spin");
  CHECK(outline() == "Script a(Body Spin) b(Body Spin)");
  editor.history().undo();
  CHECK(outline() == "Script a(Body) b(Body)");
}

TEST_CASE_METHOD(EditorFixture, "A glTF is of the edited scene, and what it lacks is named") {
  const NodeId crate = add("Crate");
  call("scene.add", "Model", Json{{"asset", "gone.rlb:tree.msh"}});
  const Json edited = call("exportGlb");
  CHECK(editor.console().lines().back().message.contains(
      "lacks what is missing or damaged: gone.rlb"));
  call("game.play");
  call("scene.set", crate, Json{{"position", {1, 2, 3}}});
  CHECK(call("exportGlb") == edited);
}

}  // namespace
}  // namespace hangar
