// The engine beside a GPU that takes its time.

#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "engine/fixture.hpp"
#include "render/passes.hpp"
#include "scene/file/scene_file.hpp"
#include "sim/simulation.hpp"
#include "support/corpus.hpp"

namespace hangar {
namespace {

struct Paced : EngineFixture {
  /// The passes of one more frame.
  Log drawn() {
    host.recorder.clearLog();
    host.runFrames(engine);
    Log passes = host.recorder.log;
    std::erase_if(passes, [](const std::string& line) { return !line.starts_with("pass"); });
    return passes;
  }
};

TEST_CASE_METHOD(Paced, "While a frame is being drawn, others are skipped and the ticks go on") {
  host.holdsFrames = true;
  REQUIRE(game.play());
  CHECK(drawn().size() == 1);
  const Simulation& simulation = Simulation::of(*game.current());
  const std::uint64_t ticks = simulation.ticks();
  for (int frame = 0; frame < 30; ++frame) CHECK(drawn().empty());
  CHECK(simulation.ticks() == ticks + 30);
  CHECK_FALSE(engine.idle());

  host.showFrame();
  CHECK(engine.idle());
  CHECK(drawn().size() == 1);
  CHECK(drawn().empty());
}

TEST_CASE_METHOD(Paced, "The engine is idle only once an edit is on the screen") {
  if (GENERATE(false, true)) REQUIRE(game.play());
  host.holdsFrames = true;
  game.current()->touch();
  host.runFrames(engine, 3);
  put<Primitive>(game.current()->root());
  host.runFrames(engine);
  host.showFrame();
  CHECK_FALSE(engine.idle());
  CHECK(host.framePending);
  CHECK(drawn().size() == 1);
  CHECK_FALSE(engine.idle());
  host.showFrame();
  CHECK(engine.idle());
}

TEST_CASE_METHOD(Paced, "Slow frames in Play") {
  host.drawingTime.whole = 300;
  edited().root().find("label")->detach();
  REQUIRE(game.play());
  host.runFrames(engine, 10);
  CHECK(drawn() == Log{"pass Game 224x168"});

  SECTION("keep their text sharp") {
    put<Text>(game.current()->root());
    CHECK(drawn() == Log{"pass Game 224x168", "pass Game 640x480"});
    CHECK(host.recorder.passes.back().draws.back().label == "text");
  }
  SECTION("are drawn in full once they rest, and then no more") {
    game.pause();
    host.recorder.clearLog();
    host.settle(engine);
    CHECK(host.recorder.passes.back().size == Size(640, 480));
    CHECK(engine.idle());
    CHECK(host.recorder.count(gpu::RecordingDevice::Kind::Target) == 1);
  }
  SECTION("leave a small viewport as it is for a few frames") {
    RenderConfig config = game.current()->renderConfig();
    config.viewports.push_back({.name = "inset", .display = "Game", .rect = {0, 0, 0.25F, 0.25F}});
    REQUIRE(game.current()->setRenderConfig(config));
    host.runFrames(engine, 2);
    host.recorder.clearLog();
    host.runFrames(engine, 12);
    CHECK(std::ranges::count(host.recorder.log, "pass Game 224x168") == 12);
    CHECK(std::ranges::count(host.recorder.log, "pass inset 160x120") == 2);
  }
  SECTION("get finer again when the GPU is quick") {
    host.drawingTime.whole = 5;
    host.runFrames(engine, 200);
    CHECK(drawn() == Log{"pass Game 640x480"});
    CHECK(engine.rendering().drafting.level() == 0);
  }
  SECTION("are in full when drafts are switched off") {
    engine.rendering().drafting.allowed = false;
    CHECK(drawn() == Log{"pass Game 640x480"});
  }
}

TEST_CASE_METHOD(Paced, "One slow frame, or one edit on a slow GPU, makes no draft") {
  host.drawingTime.whole = 300;
  edited().touch();
  host.settle(engine);
  CHECK(engine.rendering().drafting.level() == 0);
  for (int edit = 0; edit < 3; ++edit) {
    edited().touch();
    CHECK(drawn() == Log{"pass Game 640x480"});
  }
  CHECK(engine.rendering().drafting.level() > 0);
}

TEST_CASE_METHOD(Paced, "A texture that is too large for the device is made to fit") {
  host.recorder.loseContext();
  host.recorder.restoreContext();
  host.recorder.mostSide = 8;
  const auto texture = std::make_shared<assets::Texture>();
  texture->levels.push_back(Image::blank({64, 32}));
  if (GENERATE(false, true)) texture->levels.push_back(Image::blank({32, 16}));
  assets::Asset<assets::Texture> asset;
  asset.value = texture;
  Renderer& renderer = engine.rendering().renderer();
  const std::uint64_t before = renderer.textureBytes();
  CHECK(renderer.texture(&asset));
  CHECK(renderer.textureBytes() - before == std::uint64_t{8} * 4 * 4);
}

TEST_CASE_METHOD(Paced, "The passes that a version 1 pipeline had off become nodes that are off") {
  const Buffer file = readFile(corpusPath("scenes/version-1.json"));
  Json state;
  const auto old =
      readScene(charactersOf(file), engine.nodeTypes(), engine.library(), state).value();
  const std::string saved = writeScene(*old, state);
  CHECK_FALSE(saved.contains("passesOff"));

  const auto scene = readScene(saved, engine.nodeTypes(), engine.library(), state).value();
  Log on;
  for (const NodePtr& pass :
       scene->node(scene->renderConfig().pipelines.at(0).passes)->children()) {
    if (pass->as<Pass>()->enabled()) on.push_back(pass->name());
  }
  CHECK(on == Log{"Opaque", "Blended", "Effects", "Text"});
  CHECK(Passes::choose(*scene) == nullptr);
}

}  // namespace
}  // namespace hangar
