#include "editor/behaviour_commands.hpp"
#include "editor/examples.hpp"
#include "editor_fixture.hpp"
#include "scene/ground.hpp"
#include "scene/scene_file.hpp"
#include "sim/behaviours/driver.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

struct Player : EditorFixture {
  void openDemo() {
    host.dropped.mountDemo(engine.library());
    openExample(editor, "world", [](const Result<>& opened) { REQUIRE(opened); });
    host.settle(engine);
  }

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

struct DemoRun {
  std::vector<std::size_t> states;
  std::string score;
  float walked = 0;
  bool exploded = false;
};

/// Every bit of every property of every node.
std::size_t stateOf(const Scene& scene) {
  std::string bits;
  const auto append = [&bits]<class T>(const T& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      bits += value;
    } else {
      bits.append(reinterpret_cast<const char*>(&value), sizeof(value));
    }
  };
  scene.root().forEach([&](const Node& node) {
    append(node.id());
    for (const Property& property : node.type().properties) {
      if (!property.hints.hidden) std::visit(append, node.get(property));
    }
  });
  return std::hash<std::string>{}(bits);
}

DemoRun playRecording(Player& player, int lastTurn) {
  using Action = PointerEvent::Action;
  const std::map<int, std::function<void()>> recording{
      {90, [&] { player.mouse(Action::Press, {320, 262}); }},
      {170, [&] { player.mouse(Action::Move, {130, 262}); }},
      {240, [&] { player.mouse(Action::Release, {130, 262}); }},
      {250, [&] { player.key("KeyW", true); }},
      {420, [&] { player.key("KeyD", true); }},
      {lastTurn, [&] { player.key("KeyD", false); }},
      {500, [&] { player.key("Space", true); }}};
  DemoRun run;
  const Vec3 start = player.position("Hero");
  for (int tick = 0; tick < 600; ++tick) {
    if (recording.contains(tick)) recording.at(tick)();
    player.step();
    run.states.push_back(stateOf(player.editor.scene()));
    run.exploded = run.exploded || player.editor.scene().root().find("Explosion") != nullptr;
  }
  run.score = player.call("scene.get", player.id("Score"))["text"];
  run.walked = glm::distance(start, player.position("Hero"));
  player.engine.game().stop();
  return run;
}

TEST_CASE_METHOD(Player, "The demo runs the same twice, tick by tick, and Stop restores it") {
  openDemo();
  const std::string before = saved();
  const DemoRun first = playRecording(*this, 470);
  CHECK(saved() == before);
  CHECK(first.walked > 12);
  CHECK(first.exploded);
  const int cratesDown = std::stoi(first.score.substr(first.score.find(' ')));
  CHECK(cratesDown >= 5);
  CHECK(first.states == playRecording(*this, 470).states);

  const DemoRun other = playRecording(*this, 471);
  CHECK(std::ranges::mismatch(first.states, other.states).in1 - first.states.begin() == 470);
  CHECK(editor.console().lines().empty());
}

TEST_CASE_METHOD(Player, "Left alone, the demo's crates and walker stand still") {
  openDemo();
  const Vec3 hero = position("Hero");
  step(300);
  CHECK(call("scene.get", id("Score"))["text"] == "Crates  0 / 19");
  CHECK(near(position("Hero"), hero, 0.05F));
}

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
  REQUIRE(moveSelection(editor, 0));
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

TEST_CASE_METHOD(Player, "Any unit of a mission can be driven with one command, and no trace") {
  host.dropped.dropCalibration(engine.library());
  call("mission.open", "MISSIONS/Single.01");
  host.settle(engine);
  const std::string before = saved();
  std::vector<NodeId> units;
  for (const auto& [unit, node] : editor.scene().ground().units()) units.push_back(unit);

  int driven = 0;
  for (const NodeId unit : units) {
    editor.selection().set({unit});
    if (!editor.commands().find("game.drive")->isEnabled()) continue;
    CAPTURE(spatial(unit).name());
    ++driven;
    const Vec3 start = spatial(unit).world()[3];
    editor.run("game.drive");
    REQUIRE(engine.game().state() == GameState::Playing);
    CHECK(editor.scene().renderConfig().targets.at(0).camera ==
          childOf<FollowCamera>(spatial(unit))->id());
    CHECK(host.surfaces.find("Game")->focusRequests > 0);
    key("KeyW", true);
    step(40);
    CHECK(glm::distance(Vec2(spatial(unit).world()[3]), Vec2(start)) > 2);
    call("game.stop");
    CHECK(saved() == before);
  }
  CHECK(driven == 2);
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
