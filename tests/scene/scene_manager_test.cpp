#include "scene/scene_manager.hpp"

#include "scene/fixture.hpp"

namespace hangar {
namespace {

using Log = std::vector<std::string>;
constexpr float kTick = SceneManager::kTickSeconds;

struct Diary final : SceneExtension {
  explicit Diary(Log& into) : log(into) {}

  std::unique_ptr<SceneExtension> copy() const override { return std::make_unique<Diary>(log); }
  void update(Scene& scene, float /*seconds*/) override {
    log.push_back("update " + scene.name());
    if (inUpdate) inUpdate();
  }
  void editorUpdate(Scene& scene, float /*seconds*/) override {
    log.push_back("editorUpdate " + scene.name());
  }
  void beforeRender(Scene& scene) override { log.push_back("beforeRender " + scene.name()); }

  Log& log;
  std::function<void()> inUpdate;
};

struct Private final : SceneExtension {};

struct ManagerFixture {
  DroppedFiles files;
  assets::Library library{files};
  Log log;
  SceneManager scenes{library};
  Receiver receiver;

  Scene& create(std::string name, SceneMode mode) {
    std::vector<std::unique_ptr<SceneExtension>> extensions;
    extensions.push_back(std::make_unique<Diary>(log));
    Scene& scene = scenes.create(std::move(name), std::move(extensions));
    CHECK(scenes.mode(scene) == SceneMode::Inactive);
    scenes.setMode(scene, mode);
    return scene;
  }
};

}  // namespace

TEST_CASE_METHOD(ManagerFixture, "Each open scene is ticked as its mode says") {
  const Scene& frozen = create("frozen", SceneMode::Inactive);
  const Scene& stopped = create("stopped", SceneMode::Stop);
  const Scene& playing = create("playing", SceneMode::Play);
  scenes.rendering.connect(receiver, [&] { log.emplace_back("rendering"); });
  scenes.rendered.connect(receiver, [&] { log.emplace_back("rendered"); });

  scenes.tick(kTick);
  scenes.beforeRender();
  scenes.afterRender();
  CHECK(log == Log{"editorUpdate stopped", "update playing", "rendering", "beforeRender stopped",
                   "beforeRender playing", "rendered"});
  CHECK(frozen.clock().timeMs == 0);
  CHECK(stopped.clock().timeMs == 0);
  CHECK(near(playing.clock().timeMs, 1000 * kTick));
}

TEST_CASE_METHOD(ManagerFixture, "A tick asks for a frame") {
  Scene& scene = create("a", SceneMode::Stop);
  scenes.beforeRender();
  REQUIRE_FALSE(scenes.tick(kTick));

  SECTION("once after a request") { scenes.requestRender(); }
  SECTION("once after an edit") { put<Primitive>(scene.root()); }
  SECTION("for as long as a scene plays") {
    scenes.setMode(scene, SceneMode::Play);
    CHECK(scenes.tick(0));
    CHECK(scenes.tick(0));
    scenes.setMode(scene, SceneMode::Stop);
  }
  CHECK(scenes.tick(kTick));
  CHECK_FALSE(scenes.tick(kTick));
}

TEST_CASE_METHOD(ManagerFixture, "Play goes in fixed ticks at any frame rate") {
  create("a", SceneMode::Play);
  int rate = 0;
  SECTION("slow") { rate = 24; }
  SECTION("fast") { rate = 144; }
  for (int frame = 0; frame < rate; ++frame) scenes.tick(1.0F / static_cast<float>(rate));
  CHECK(log.size() == 60);
}

TEST_CASE_METHOD(ManagerFixture, "A step is one full tick of a stopped scene") {
  Scene& scene = create("a", SceneMode::Stop);
  scenes.beforeRender();
  scenes.step(scene);
  CHECK(log == Log{"beforeRender a", "update a"});
  CHECK(scenes.mode(scene) == SceneMode::Stop);
  CHECK(scenes.renderPending());
}

TEST_CASE_METHOD(ManagerFixture, "A scene is whole during the hook before it closes") {
  Scene& scene = create("a", SceneMode::Play);
  const std::weak_ptr<Node> node = put<Primitive>(scene.root()).weak_from_this();
  scenes.closing.connect(receiver, [&](Scene& closing) {
    log.push_back(text("closing {} with {}", closing.name(), closing.nodeCount()));
    scenes.close(closing);
  });
  scenes.close(scene);
  CHECK(log == Log{"closing a with 1"});
  CHECK(scenes.scenes().empty());
  CHECK(node.expired());
}

TEST_CASE_METHOD(ManagerFixture, "Scenes can be closed from inside a tick") {
  Scene& first = create("a", SceneMode::Play);
  Scene& second = create("b", SceneMode::Play);
  first.findExtension<Diary>()->inUpdate = [&] {
    scenes.close(first);
    scenes.close(second);
  };
  scenes.tick(3 * kTick);
  CHECK(log == Log{"update a"});
  CHECK(scenes.scenes().empty());
}

TEST_CASE_METHOD(ManagerFixture, "A copy has the same ids and shares no node") {
  Scene& original = create("a", SceneMode::Stop);
  original.extension<Private>();
  const auto& box = put<Primitive>(put<Spatial>(original.root()), "box", {{"position", Vec3(1)}});
  put<Spatial>(original.root()).detach();
  REQUIRE(original.setRenderConfig({}));

  Scene& copy = scenes.copy(original, "b");
  CHECK(scenes.mode(copy) == SceneMode::Inactive);
  CHECK(copy.nextId() == original.nextId());
  CHECK(copy.renderConfig() == RenderConfig{});
  CHECK(copy.findExtension<Diary>() != nullptr);
  CHECK(copy.findExtension<Private>() == nullptr);

  auto& twin = *copy.node(box.id())->as<Primitive>();
  CHECK(twin.local() == box.local());
  change(twin, {{"position", Vec3(2)}});
  CHECK(box.local().position == Vec3(1));
}

}  // namespace hangar
