#include "engine/fixture.hpp"
#include "engine/registry.hpp"
#include "examples/hello_world.hpp"
#include "scene/file/scene_file.hpp"
#include "support/at_once.hpp"

namespace hangar {
namespace {

/// All that decides the pictures of the recorded frames, apart from handles.
auto picturesOf(const gpu::RecordingDevice& device) {
  std::vector<std::string> lines = device.log;
  for (const gpu::RecordedDraw& draw : device.draws()) {
    lines.push_back(text("{} {} {} {} {}", draw.label, draw.program, draw.textures[0],
                         draw.draw.first, draw.draw.count));
    lines.emplace_back(charactersOf(draw.instances));
    lines.emplace_back(charactersOf(draw.view));
    lines.emplace_back(charactersOf(std::as_bytes(std::span(draw.uniforms))));
  }
  return lines;
}

}  // namespace

TEST_CASE_METHOD(EngineFixture, "An idle engine asks for no frames and draws nothing") {
  const int requests = host.frameRequests;
  const std::uint64_t frames = engine.framesDrawn();
  host.runFrames(engine, 5);
  CHECK(engine.idle());
  CHECK(host.frameRequests == requests);
  CHECK(engine.framesDrawn() == frames);
  CHECK(host.recorder.log.empty());
}

TEST_CASE_METHOD(EngineFixture, "Any number of edits cost one frame, between the two hooks") {
  const Receiver receiver;
  Log& log = host.recorder.log;
  engine.scenes().rendering.connect(receiver, [&] { log.emplace_back("before"); });
  engine.scenes().rendered.connect(receiver, [&] { log.emplace_back("after"); });
  const int requests = host.frameRequests;
  put<Primitive>(edited().root());
  put<Light>(edited().root());
  CHECK(host.frameRequests == requests + 1);
  CHECK_FALSE(engine.idle());

  CHECK(host.settle(engine) == 1);
  CHECK(log == Log{"before", "pass Game 640x480", "compose 640x480: Game", "after"});
  CHECK(engine.idle());
}

TEST_CASE("A model is drawn when its bytes arrive") {
  TestHost host(DroppedFiles::Answer::WhenPumped);
  Engine engine(host);
  host.dropped.dropCalibration(engine.library());
  REQUIRE(engine.game().open(std::make_unique<Scene>("", engine.library())));
  Node& root = engine.game().edited()->root();
  put<Camera>(root, "", {{"position", Vec3(0, -20, 0)}});
  put<Model>(root, "", {{"asset", "bases.rlb:format_565.msh"}});
  host.runFrames(engine);
  CHECK(host.recorder.draws().back().label == "sky");
  CHECK_FALSE(engine.idle());

  host.settle(engine);
  CHECK(host.recorder.draws().back().textures[0] == "texture");
  CHECK(engine.idle());
}

TEST_CASE_METHOD(EngineFixture, "After a stall a playing scene slows down rather than leaps") {
  REQUIRE(game.play());
  host.runFrames(engine);
  CHECK(host.framePending);
  const double before = game.current()->clock().timeMs;
  host.nowSeconds += 3600;
  host.runFrames(engine);
  CHECK(near(game.current()->clock().timeMs - before, 250, 0.01));
}

TEST_CASE_METHOD(EngineFixture, "20 displays draw at once, and can be removed again") {
  const std::size_t gpuObjects = host.recorder.objectCount();
  RenderConfig config;
  for (int i = 0; i < 20; ++i) config.viewports.push_back({text("v{}", i), text("d{}", i)});
  REQUIRE(edited().setRenderConfig(config));
  CHECK(host.settle(engine) == 1);
  CHECK(host.recorder.passes.size() == 20);
  CHECK(host.surfaces.names() == config.displays());
  for (const std::string& name : config.displays()) CHECK(host.surfaces.find(name)->swaps == 1);

  REQUIRE(edited().setRenderConfig(RenderConfig::standard()));
  host.settle(engine);
  CHECK(host.surfaces.names() == Log{"Game"});
  CHECK(host.recorder.count(gpu::RecordingDevice::Kind::Target) == 1);
  CHECK(host.recorder.objectCount() == gpuObjects);
}

TEST_CASE_METHOD(EngineFixture, "The same draws are made after a lost context") {
  edited().touch();
  host.settle(engine);
  const Log before = picturesOf(host.recorder);
  const std::size_t gpuObjects = host.recorder.objectCount();
  const std::uint64_t bytesRead = engine.library().bytesRead();
  REQUIRE(host.recorder.draws().size() > 3);

  host.recorder.loseContext();
  engine.requestRender();
  host.settle(engine);
  CHECK(atOnce(engine.capture({.scene = &edited(), .size = {8, 8}})).error().fault ==
        Fault::Unreadable);

  host.recorder.restoreContext();
  host.recorder.clearLog();
  engine.requestRender();
  host.settle(engine);
  CHECK(picturesOf(host.recorder) == before);
  CHECK(host.recorder.objectCount() == gpuObjects);
  CHECK(engine.library().bytesRead() == bytesRead);
}

TEST_CASE_METHOD(EngineFixture, "A capture draws one picture, and keeps no target") {
  CHECK(atOnce(engine.capture({.scene = &edited(), .size = {8, 4}})).value().size == Size(8, 4));
  CHECK(host.recorder.log == Log{"pass capture 8x4", "read capture"});
  CHECK(host.recorder.count(gpu::RecordingDevice::Kind::Target) == 1);
  CHECK(atOnce(engine.capture({.scene = &edited(), .size = {0, 4}})).error().fault ==
        Fault::OverLimit);
}

TEST_CASE_METHOD(EngineFixture,
                 "A large capture is drawn in tiles, and fails if even one has no room") {
  host.recorder.roomForPixels = std::int64_t{2048} * 2048;
  CHECK(atOnce(engine.capture({.scene = &edited(), .size = {4000, 2100}})).value().size ==
        Size(4000, 2100));
  CHECK(std::ranges::count(host.recorder.log, "read capture") == 4);
  host.recorder.roomForPixels = 1000;
  CHECK(atOnce(engine.capture({.scene = &edited(), .size = {4000, 2100}}))
            .error()
            .cause.contains("no room"));
}

TEST_CASE("An engine that dies during Play frees every GPU object and canvas") {
  TestHost host;
  {
    Engine engine(host);
    REQUIRE(engine.game().open(std::make_unique<Scene>("", engine.library())));
    REQUIRE(engine.game().play());
    host.runFrames(engine);
    REQUIRE(host.recorder.objectCount() > 0);
  }
  CHECK(host.recorder.objectCount() == 0);
  CHECK(host.surfaces.names().empty());
}

TEST_CASE_METHOD(EngineFixture,
                 "Every node type can be saved: no property has a key of the file's") {
  for (const NodeType* type : sceneNodeTypes().types()) {
    CAPTURE(type->name);
    for (const char* key : {"type", "id", "children"}) CHECK_FALSE(type->property(key).has_value());
    const std::string clipboard = writeClipping({{type->create()}});
    CHECK(&readClipping(clipboard, sceneNodeTypes()).value().nodes.at(0)->type() == type);
  }
}

TEST_CASE("Hello, world") {
  TestHost host;
  Engine engine(host);
  Node& root = engine.rendering().tree().root();
  root.add(make<HelloWorld>("app", host.openSurface("Hello")));
  Display& window = *root.find<Display>("window");
  CHECK(root.find("greeting")->get(**Text::nodeType().property("text")) == Value("Hello, world!"));

  for (int count = 1; count <= 3; ++count) {
    REQUIRE(host.framePending);
    host.recorder.clearLog();
    host.runFrames(engine);
    CHECK(root.find<Text>("greeting")->published().content == text("Count: {}", count));
    CHECK(host.recorder.log == Log{"pass renderer 640x480", "compose 640x480: renderer"});
    REQUIRE(host.recorder.draws().size() == 1);
    // Seven glyphs and their shadows, from where the text was put.
    CHECK(host.recorder.draws()[0].draw.instanceCount == 14);
    CHECK(near(host.recorder.draws()[0].instance<Vec2>(0), {400, 300}, 10));
  }
  CHECK(root.find<Text>("greeting")->published().typeface->size == 20);
  root.find("app")->add(make<Text>("added"));
  CHECK(root.find("added")->parent()->name() == "content");

  SECTION("ends on Escape") {
    KeyEvent key;
    key.down = true;
    key.name = "A";
    CHECK(window.receive(key) == Propagation::Continue);
    key.name = "Escape";
    CHECK(window.receive(key) == Propagation::Stop);
  }
  SECTION("ends when its window is closed") { window.close(); }

  host.settle(engine);
  CHECK(root.children().empty());
  CHECK(host.surfaces.names().empty());
  CHECK(host.recorder.count(gpu::RecordingDevice::Kind::Texture) == 0);
}

}  // namespace hangar
