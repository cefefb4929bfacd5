#include <array>

#include "engine/fixture.hpp"
#include "scene/file/scene_file.hpp"

namespace hangar {
namespace {

/// Writes down all that GameMode does to the editor and the two managers, and all that it says.
struct Transcript final : EditorConnector {
  explicit Transcript(Engine& engine) : game(engine.game()) {
    const auto note = [this](Signal<Scene&>& signal, std::string_view what) {
      signal.connect(receiver, [this, what](Scene& scene) {
        log.push_back(text("{} {}", what, scene.name()));
      });
    };
    note(engine.scenes().opened, "open");
    note(engine.scenes().closing, "close");
    note(engine.rendering().attached, "show");
    note(engine.rendering().detached, "hide");
    note(game.sceneEntered, "entered");
    engine.scenes().modeChanged.connect(receiver, [this](Scene& scene, SceneMode mode) {
      constexpr std::array kModes{"Inactive", "Stop", "Play"};
      log.push_back(text("{} {}", kModes.at(static_cast<std::size_t>(mode)), scene.name()));
    });
    game.stateChanged.connect(receiver,
                              [this](GameState state) { log.emplace_back(nameOf(state)); });
    game.connect(this);
    log.clear();
  }
  ~Transcript() override { game.connect(nullptr); }

  void saveState() override { log.emplace_back("editor saves"); }
  void attach(Scene& scene) override { log.push_back("editor to " + scene.name()); }
  void detach() override { log.emplace_back("editor lets go"); }
  Log taken() { return std::exchange(log, {}); }

  GameMode& game;
  Log log;
  Receiver receiver;
};

struct GameFixture : EngineFixture {
  Transcript transcript{engine};
};

}  // namespace

TEST_CASE_METHOD(GameFixture, "Play and Stop take their steps in order") {
  REQUIRE(game.play());
  CHECK(transcript.taken() == Log{"editor saves", "open Yard (game)", "hide Yard",
                                  "editor to Yard (game)", "show Yard (game)", "Inactive Yard",
                                  "Play Yard (game)", "playing", "entered Yard (game)"});
  CHECK(game.current() != game.edited());
  REQUIRE(game.play());
  CHECK(transcript.taken().empty());

  game.stop();
  CHECK(transcript.taken() == Log{"editor lets go", "hide Yard (game)", "close Yard (game)",
                                  "Stop Yard", "editor to Yard", "show Yard", "editing",
                                  "entered Yard"});
  game.stop();
  game.pause();
  CHECK(transcript.taken().empty());
  CHECK(host.surfaces.opened == 1);
}

TEST_CASE_METHOD(GameFixture, "Play stores the live layout in the scene before it copies it") {
  engine.rendering().sceneDisplay("Game")->viewports()[0]->config.depth = 4;
  REQUIRE(game.play());
  CHECK(edited().renderConfig().viewports[0].depth == 4);
  CHECK(game.current()->renderConfig() == edited().renderConfig());
}

TEST_CASE_METHOD(GameFixture, "Pause puts the copy in Stop, and Step advances it one fixed tick") {
  REQUIRE(game.play());
  host.runFrames(engine, 6);
  const Clock& clock = game.current()->clock();
  CHECK(near(clock.timeMs, 100, 0.01));
  transcript.taken();

  game.pause();
  CHECK(transcript.taken() == Log{"Stop Yard (game)", "paused"});
  host.settle(engine);
  CHECK(near(clock.timeMs, 100, 0.01));

  REQUIRE(game.step());
  CHECK(host.settle(engine) == 1);
  CHECK(near(clock.timeMs, 100 + 1000.0 / 60, 0.01));
  CHECK(transcript.taken().empty());

  REQUIRE(game.play());
  CHECK(transcript.taken() == Log{"Play Yard (game)", "playing"});
  CHECK(edited().clock().timeMs == 0);
}

TEST_CASE_METHOD(GameFixture, "Step while editing starts paused") {
  REQUIRE(game.step());
  host.settle(engine);
  CHECK(game.state() == GameState::Paused);
  CHECK(near(game.current()->clock().timeMs, 1000.0 / 60));
}

TEST_CASE_METHOD(GameFixture, "A start that fails rolls back") {
  host.surfaces.refused = {"Second"};
  RenderConfig config = RenderConfig::standard();
  config.viewports.push_back({.name = "Second", .display = "Second"});
  REQUIRE(edited().setRenderConfig(config));
  const std::string saved = writeScene(edited(), {});
  transcript.taken();

  CHECK(game.play().error().cause == R"(the display "Second" could not be opened)");
  CHECK(transcript.taken() == Log{"editor saves", "open Yard (game)", "editor to Yard (game)",
                                  "editor lets go", "close Yard (game)", "editor to Yard"});
  CHECK(game.state() == GameState::Editing);
  CHECK(engine.scenes().scenes() == std::vector{&edited()});
  CHECK(engine.scenes().mode(edited()) == SceneMode::Stop);
  CHECK(writeScene(edited(), {}) == saved);

  REQUIRE(edited().setRenderConfig(RenderConfig::standard()));
  CHECK(host.surfaces.names() == Log{"Game"});
  CHECK(game.play());
}

TEST_CASE_METHOD(GameFixture, "Opening another scene ends Play first, and takes over its canvas") {
  REQUIRE(game.play());
  transcript.taken();
  REQUIRE(game.open(sample("Next")));
  CHECK(transcript.taken() == Log{"editor lets go", "hide Yard (game)", "close Yard (game)",
                                  "Stop Yard", "editor to Yard", "show Yard", "editing",
                                  "entered Yard", "open Next", "show Next", "editor lets go",
                                  "hide Yard", "close Yard", "Stop Next", "editor to Next",
                                  "entered Next"});
  CHECK(engine.scenes().scenes().size() == 1);
  CHECK(host.surfaces.opened == 1);
}

TEST_CASE_METHOD(GameFixture, "A scene that cannot be shown leaves the open one as it is") {
  host.surfaces.refused = {"Elsewhere"};
  auto next = sample("Next");
  REQUIRE(next->setRenderConfig({.viewports = {{"a", "Game"}, {"b", "Elsewhere"}}}));
  CHECK_FALSE(game.open(std::move(next)));
  CHECK(transcript.taken() == Log{"open Next", "close Next"});
  CHECK(edited().name() == "Yard");
  CHECK(engine.rendering().sceneDisplay("Game")->viewports().size() == 1);
}

TEST_CASE_METHOD(GameFixture, "Play can be stopped") {
  SECTION("by a node of the copy, in its update") {
    struct Quitter : Node {
      explicit Quitter(GameMode& mode) : game(mode) { askFor(Duty::Update); }
      void update(float /*seconds*/) override { game.stop(); }
      GameMode& game;
    };
    REQUIRE(game.play());
    game.current()->root().add(make<Quitter>("", game));
  }
  SECTION("by a listener that hears it start") {
    game.stateChanged.connect(transcript.receiver, [&](GameState) { game.stop(); });
    REQUIRE(game.play());
  }
  host.settle(engine);
  CHECK(game.state() == GameState::Editing);
  CHECK(transcript.log.back() == "entered Yard");
}

TEST_CASE_METHOD(EngineFixture, "100 Play and Stop cycles change no byte and leak nothing") {
  const std::string saved = writeScene(edited(), {});
  const std::size_t gpuObjects = host.recorder.objectCount();
  const auto applicationNodes = [&] {
    std::size_t count = 0;
    engine.rendering().tree().root().forEach([&](const Node&) { ++count; });
    return count;
  };
  const std::size_t nodes = applicationNodes();

  std::vector<std::weak_ptr<Node>> ofCopies;
  for (int cycle = 0; cycle < 100; ++cycle) {
    REQUIRE(game.play());
    Node& copy = game.current()->root();
    change(*copy.find("box"), {{"position", Vec3(1)}});
    put<Primitive>(copy);
    host.runFrames(engine, 2);
    REQUIRE(copy.find<Model>("robot")->frame() > 0);
    copy.forEach([&](Node& node) { ofCopies.push_back(node.weak_from_this()); });
    game.stop();
    host.settle(engine);
    host.recorder.clearLog();
  }
  CHECK(writeScene(edited(), {}) == saved);
  CHECK(host.recorder.objectCount() == gpuObjects);
  CHECK(applicationNodes() == nodes);
  CHECK(std::ranges::all_of(ofCopies, &std::weak_ptr<Node>::expired));
  CHECK(host.surfaces.opened == 1);
}

}  // namespace hangar
