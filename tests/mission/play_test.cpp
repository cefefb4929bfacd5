#include "editor/adding/examples.hpp"
#include "editor/commands/clipboard.hpp"
#include "editor/player_fixture.hpp"
#include "mission/feature.hpp"
#include "scene/file/value_json.hpp"
#include "scene/ground/ground.hpp"
#include "sim/behaviour.hpp"
#include "sim/behaviours/follow_camera.hpp"
#include "sim/simulation.hpp"

namespace hangar {
namespace {

struct MissionPlayer : Player {
  MissionPlayer() : Player(missionFeature()) {}

  void openDemo() {
    host.dropped.mountDemo(engine.library());
    openExample(editor, "world", [](const Result<>& opened) { REQUIRE(opened); });
    host.settle(engine);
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
    } else if constexpr (std::is_trivially_copyable_v<T>) {
      bits.append(reinterpret_cast<const char*>(&value), sizeof(value));
    } else {
      bits += toJson(value).dump();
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

TEST_CASE_METHOD(MissionPlayer,
                 "The demo runs the same twice, tick by tick, and Stop restores it") {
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

TEST_CASE_METHOD(MissionPlayer, "Left alone, the demo's crates and walker stand still") {
  openDemo();
  const Vec3 hero = position("Hero");
  step(300);
  CHECK(call("scene.get", id("Score"))["text"] == "Crates  0 / 19");
  CHECK(near(position("Hero"), hero, 0.05F));
}

TEST_CASE_METHOD(MissionPlayer,
                 "Any unit of a mission can be driven with one command, and no trace") {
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

TEST_CASE_METHOD(MissionPlayer, "The demo needs nothing but the demo pack") {
  openDemo();
  CHECK(editor.console().lines().empty());
  CHECK(call("stats")["triangles"] > 1000);
  CHECK(call("scene.files").empty());
}

TEST_CASE_METHOD(MissionPlayer, "Cutting and pasting the demo's hero keeps both views' cameras") {
  openDemo();
  const std::string before = saved();
  editor.selection().set({id("Hero")});
  REQUIRE(cutToClipboard(editor));
  REQUIRE(pasteFromClipboard(editor));
  CHECK(editor.scene().renderConfig().viewports.back().camera == id("Drone"));
  CHECK(saved() == before);
}

}  // namespace
}  // namespace hangar
