#include <catch2/generators/catch_generators.hpp>

#include "editor/editor_fixture.hpp"

namespace hangar {
namespace {

struct Bay : EditorFixture {
  NodeId walker = 0;

  Bay() {
    host.dropped.mountDemo(engine.library());
    call("app.openExample", "bay");
    walker = editor.scene().root().find("Walker")->id();
    host.settle(engine);
  }

  bool offers(std::string_view command) { return editor.commands().find(command)->isEnabled(); }
};

TEST_CASE_METHOD(Bay, "A frame runs its stages in the game's order") {
  REQUIRE(editor.scene().root().find("Sun")->set("shadows", false));  // The game has none.
  call("game.play");
  host.runFrames(engine);
  std::vector<std::string> stages;
  const Receiver receiver;
  engine.stageBegan.connect(receiver, [&](Stage stage) {
    // What the device has been asked for by then.
    std::set<std::string> drawn;
    for (const gpu::RecordedDraw& draw : host.recorder.draws()) drawn.insert(draw.program);
    std::string& line = stages.emplace_back(nameOf(stage));
    for (const std::string& program : drawn) line += " /" + program;
  });
  host.recorder.clearLog();
  host.runFrames(engine);
  const std::string meshes = "/mesh /mesh, alpha_tested /sky";
  CHECK(stages == std::vector<std::string>{"simulation", "animation", "culling", "resolve",
                                           "mesh draw", "effects " + meshes,
                                           "overlay /effect " + meshes,
                                           "present /effect " + meshes});
  CHECK(host.recorder.log.back().starts_with("compose"));
  CHECK(call("stats")["effectBatches"] >= 1);
}

TEST_CASE_METHOD(Bay, "Animating while editing draws frames, stays idle and changes nothing") {
  const std::string before = saved();
  editor.run("view.animate");
  const std::uint64_t pictures = engine.rendering().scenePicturesDrawn();
  host.runFrames(engine, 3);
  CHECK(engine.rendering().scenePicturesDrawn() == pictures + 3);
  CHECK(host.framePending);
  CHECK(engine.idle());
  CHECK(saved() == before);
  CHECK_FALSE(editor.history().canUndo());
  CHECK(host.speakers.played.empty());

  SECTION("a pause holds everything all the same") {
    call("game.step");
    host.settle(engine);
    CHECK(near(editor.scene().clock().timeMs, 1000.0 / 60, 0.01));
  }
  SECTION("it goes on in the next scene") {
    call("scene.load", call("scene.save"));
    CHECK(engine.scenes().anyMoving());
  }
  SECTION("until it is switched off") {
    CHECK(call("effects.animate", false) == false);
    CHECK(host.settle(engine) == 1);
  }
}

TEST_CASE_METHOD(Bay, "Loops sound in Play, and stop on Pause and on Stop") {
  call("game.play");
  host.runFrames(engine);
  CHECK(host.speakers.sounding() == 1);
  call("game.pause");
  CHECK(host.speakers.sounding() == 0);
  call("game.step");
  host.settle(engine);
  CHECK(host.speakers.sounding() == 0);
  call("game.play");
  host.runFrames(engine);
  CHECK(host.speakers.sounding() == 1);
  call("game.stop");
  host.settle(engine);
  CHECK(host.speakers.sounding() == 0);
}

TEST_CASE_METHOD(Bay, "The command and the page API mute the same speakers, and tell the page") {
  editor.run("sound.mute");
  CHECK(host.speakers.muted);
  CHECK(call("sound.mute") == true);
  call("sound.mute", false);
  CHECK_FALSE(host.speakers.muted);
  CHECK(host.toldOf("sound").size() == 2);
  CHECK(host.toldOf("sound").back()["muted"] == false);
}

TEST_CASE_METHOD(Bay, "A sound is played on request, in place of the last") {
  call("sound.play", "@demo/sounds.lib:hum.wav");
  call("sound.play", "@demo/sounds.lib:fire.wav");
  CHECK(host.speakers.sounding() == 1);
  CHECK(host.speakers.played.back().frames == 44100);
  CHECK(
      refusal("sound.play", "@demo/sounds.lib:gone.wav").starts_with("@demo/sounds.lib:gone.wav"));
}

TEST_CASE_METHOD(Bay, "Exploding a model is heard and seen, ends by itself and is no edit") {
  const std::string before = saved();
  CHECK_FALSE(offers("effect.explode"));
  editor.selection().set({walker});
  const int still = call("stats")["particles"];
  editor.run("effect.explode");
  host.runFrames(engine, 10);
  CHECK(call("stats")["particles"] > still + 100);
  CHECK(host.speakers.played.size() == 3);
  CHECK(engine.idle());

  host.settle(engine, 300);
  CHECK(call("stats")["particles"] == still);
  CHECK(saved() == before);
  CHECK(refusal("effects.explode", call("scene.find", "Pad")) ==
        "\"Pad\" has no .ndp that names an explosion");
}

TEST_CASE_METHOD(Bay, "An effect or an explosion is added as an Effect, with its commands") {
  const std::string ref = GENERATE("@demo/effects.rlb:beam", "@demo/effects.rlb:explosion.exp");
  REQUIRE(addAsset(editor, ref));
  const Json node = call("scene.get", editor.selection().primary());
  CHECK(node["type"] == "Effect");
  CHECK(node["asset"] == ref);
  CHECK(offers("effect.start"));
  CHECK_FALSE(offers("effect.explode"));
  editor.run("effect.playSound");
  CHECK(host.speakers.sounding() == 1);
}

}  // namespace
}  // namespace hangar
