#include "node/input.hpp"
#include "render/fixture.hpp"

namespace hangar {
namespace {

/// Two displays, a managed target, a target made for a viewport, and a pipeline.
RenderConfig twoDisplays() {
  return {.targets = {{.name = "Managed", .pipeline = "Main"}},
          .viewports = {{.name = "a", .display = "Left", .depth = 3, .target = "Managed"},
                        {.name = "b", .display = "Right", .target = "Made"}},
          .pipelines = {{.name = "Main", .viewports = {"b"}}}};
}

/// Calls back when the node that holds it dies.
class Witness : public Node {
 public:
  explicit Witness(std::function<void()> onDeath) : onDeath_(std::move(onDeath)) {}
  ~Witness() override { onDeath_(); }

 private:
  std::function<void()> onDeath_;
};

/// Notes the input that reach it.
class Ear : public Node {
 public:
  explicit Ear(Log& log) : log_(log) {}

 protected:
  Propagation capture(Event& event) override {
    if (event.as<RenderAttachEvent>() == nullptr) log_.push_back(name());
    return Propagation::Continue;
  }

 private:
  Log& log_;
};

PointerEvent pointer(PointerEvent::Action action, Vec2 position) {
  PointerEvent event;
  event.action = action;
  event.position = position;
  return event;
}

}  // namespace

TEST_CASE_METHOD(RenderFixture, "Attaching makes targets, then viewports, then pipelines") {
  Log log;
  const Receiver listener;
  rendering.tree().entered.connect(listener, [&](Node& node) {
    const auto* entered = node.as<Viewport>();
    log.push_back(entered == nullptr
                      ? "display " + node.name()
                      : text("viewport {} of {}, managed {}, attached {}", node.name(),
                             entered->target()->config.name, entered->managedBy != nullptr,
                             rendering.mountOf(scene) != nullptr));
  });
  rendering.attached.connect(listener, [&](Scene&) { log.emplace_back("attached"); });
  show(twoDisplays());

  CHECK(log == Log{"display Left", "viewport a of Managed, managed false, attached false",
                   "display Right", "viewport b of Made, managed false, attached false",
                   "attached"});
  const SceneMount& mount = *rendering.mountOf(scene);
  REQUIRE(mount.targets().size() == 1);
  CHECK(viewport("a").target() == mount.targets()[0].get());
  CHECK(viewport("a").target()->pipeline == mount.pipelines().at(0));
  CHECK(viewport("a").config.depth == 3);
  CHECK(viewport("a").managedBy == nullptr);
  CHECK(viewport("b").managedBy == mount.pipelines().at(0));
  CHECK(viewport("b").target()->config.dynamic());
  CHECK(viewport("b").scene() == &scene);
  CHECK(viewport("b").context<Surface>() == surfaces.find("Right"));
  CHECK(frameNeeded);
}

TEST_CASE_METHOD(RenderFixture, "Detaching frees viewports, then targets, then pipelines") {
  show(twoDisplays());
  frame();
  Log log;
  const auto note = [&](std::string_view what) {
    log.push_back(text("{}: {} targets, {} displays", what, device.count(Kind::Target),
                       surfaces.names().size()));
  };
  const Receiver listener;
  rendering.tree().left.connect(listener, [&](Node& node) {
    if (node.as<Viewport>() != nullptr) note("viewport " + node.name());
  });
  rendering.mountOf(scene)->pipelines()[0]->slot().add(
      make<Witness>("", [&] { note("pipeline"); }));
  rendering.detached.connect(listener, [&](Scene&) { note("detached"); });

  rendering.detach(scene);
  CHECK(log == Log{"viewport a: 2 targets, 2 displays", "viewport b: 2 targets, 2 displays",
                   "pipeline: 0 targets, 2 displays", "detached: 0 targets, 2 displays"});
  CHECK(surfaces.names().empty());
  CHECK(rendering.mountOf(scene) == nullptr);
}

TEST_CASE_METHOD(RenderFixture, "A listed node of a scene hears of attaching and detaching") {
  struct Listener : Node {
    std::vector<bool> heard;

    Listener() { askFor(Duty::Listed); }
    Propagation handle(Event& event) override {
      if (const auto* news = event.as<RenderAttachEvent>()) heard.push_back(news->attached);
      return Propagation::Stop;
    }
  };
  const auto& listener = put<Listener>(put<Spatial>(root));
  show();
  rendering.detach(scene);
  CHECK(listener.heard == std::vector{true, false});
}

TEST_CASE_METHOD(RenderFixture, "Detaching leaves alone") {
  SECTION("an editor display, and its viewport of the scene") {
    addDisplay("Game", DisplayList::Editor)
        .add(make<Viewport>("own", ViewportConfig{"own"}, &scene));
    show();
    CHECK(surfaces.opened == 2);
    rendering.detach(scene);
    CHECK(rendering.displays(DisplayList::Scene).empty());
    CHECK(frame() == Log{"pass own 640x480", "compose 640x480: own"});
  }
  SECTION("a scene display that does not remove itself, which is cleared") {
    const Display& display = addDisplay("Game", DisplayList::Scene);
    show();
    CHECK(display.viewports().size() == 1);
    frame();
    rendering.detach(scene);
    CHECK(frame() == Log{"compose 640x480"});
    CHECK(surfaces.opened == 1);
  }
  SECTION("another scene on the same display") {
    Scene other("Other", library);
    show();
    REQUIRE(rendering.attach(other));
    rendering.detach(scene);
    CHECK(surfaces.names() == Log{"Game"});
    CHECK(viewport("Game").scene() == &other);
    rendering.detach(other);
    CHECK(surfaces.names().empty());
  }
}

TEST_CASE_METHOD(RenderFixture, "An attach that fails leaves nothing behind") {
  surfaces.refused = {"Right"};
  REQUIRE(scene.setRenderConfig(twoDisplays()));
  CHECK(rendering.attach(scene).error().cause == R"(the display "Right" could not be opened)");
  CHECK(rendering.mountOf(scene) == nullptr);
  CHECK(rendering.tree().root().children().empty());
  CHECK(surfaces.names().empty());
}

TEST_CASE_METHOD(RenderFixture, "A changed configuration") {
  show(twoDisplays());
  RenderConfig config = twoDisplays();
  config.viewports[1].display = "Third";

  SECTION("keeps the canvases that it still names") {
    show(config);
    CHECK(surfaces.names() == Log{"Left", "Third"});
    CHECK(surfaces.opened == 3);
  }
  SECTION("that cannot be shown is reported, and can be taken back") {
    surfaces.refused = {"Third"};
    REQUIRE(scene.setRenderConfig(config));
    CHECK(problems == Log{R"(the display "Third" could not be opened)"});
    REQUIRE(scene.setRenderConfig(twoDisplays()));
    CHECK(surfaces.names() == Log{"Left", "Right"});
  }
}

TEST_CASE_METHOD(RenderFixture, "A mount describes its live state as a configuration") {
  RenderConfig config = twoDisplays();
  config.pipelines[0].passes = passesWithout({"Sky"});
  config.foreign = config.viewports[0].foreign = R"({"later":1})";
  show(config);
  const SceneMount& mount = *rendering.mountOf(scene);
  CHECK(mount.describe() == config);

  viewport("a").config.depth = config.viewports[0].depth = 9;
  CHECK(mount.describe() == config);
}

TEST_CASE_METHOD(RenderFixture, "Closing a display removes it, unless it has a handler") {
  show(twoDisplays());
  int asked = 0;
  rendering.sceneDisplay("Left")->onClose = [&] { ++asked; };
  rendering.sceneDisplay("Left")->close();
  rendering.sceneDisplay("Right")->close();
  CHECK(frame() == Log{"pass Managed 640x480", "compose 640x480: Managed"});
  CHECK(asked == 1);
  CHECK(surfaces.names() == Log{"Left"});
  CHECK(rendering.mountOf(scene)->describe().check());
}

TEST_CASE_METHOD(RenderFixture, "Shutdown frees scenes, then displays, then what they shared") {
  put<Primitive>(root);
  put<Text>(root);
  addDisplay("Editor", DisplayList::Editor);
  show();
  frame();
  Log log;
  const auto note = [&](std::string_view what) {
    log.push_back(text("{}: targets {}, programs {}", what, device.count(Kind::Target) > 0,
                       device.count(Kind::Program) > 0));
  };
  const Receiver listener;
  rendering.detached.connect(listener, [&](Scene&) { note("scene"); });
  rendering.displays(DisplayList::Editor)[0]->add(
      make<Witness>("", [&] { note("editor display"); }));

  rendering.shutdown();
  CHECK(log ==
        Log{"scene: targets false, programs true", "editor display: targets false, programs true"});
  CHECK(device.objectCount() == 0);
  CHECK(surfaces.names().empty());
}

TEST_CASE_METHOD(RenderFixture, "Input from a canvas") {
  using Action = PointerEvent::Action;
  // Each viewport looks through a camera with an ear above it.
  Log heard;
  const auto cameraBelowEar = [&](std::string name) {
    const auto ear = make<Ear>(std::move(name), heard);
    root.add(ear);
    return put<Camera>(*ear).id();
  };
  show({.viewports = {{.name = "inset",
                       .display = "D",
                       .rect = {0, 0, 0.25F, 0.25F},
                       .depth = 1,
                       .camera = cameraBelowEar("inset")},
                      {.name = "full", .display = "D", .camera = cameraBelowEar("full")}}});
  Display& display = *rendering.sceneDisplay("D");
  const auto send = [&](auto event) { display.receive(event); };
  const Vec2 inInset(10, 10);
  const Vec2 outside(300, 300);

  SECTION("goes to the foremost viewport under the pointer, and on to its camera") {
    send(pointer(Action::Move, inInset));
    send(pointer(Action::Move, outside));
    WheelEvent wheel;
    wheel.position = inInset;
    send(wheel);
    CHECK(heard == Log{"inset", "full", "inset"});
  }
  SECTION("stays with the viewport in which a drag began") {
    send(pointer(Action::Press, inInset));
    send(pointer(Action::Move, outside));
    send(pointer(Action::Release, outside));
    send(pointer(Action::Move, outside));
    CHECK(heard == Log{"inset", "inset", "inset", "full"});
  }
  SECTION("ends a drag when the focus goes") {
    send(pointer(Action::Press, inInset));
    send(FocusEvent{});
    send(pointer(Action::Move, outside));
    CHECK(heard == Log{"inset", "inset", "full"});
  }
  SECTION("takes keys to the viewport last pressed in") {
    send(KeyEvent{});
    send(pointer(Action::Press, inInset));
    send(KeyEvent{});
    CHECK(heard == Log{"full", "inset", "inset"});
  }
  SECTION("survives the removal of the viewport that is dragged in") {
    send(pointer(Action::Press, inInset));
    viewport("inset").detach();
    send(pointer(Action::Release, inInset));
    send(pointer(Action::Move, inInset));
    CHECK(heard == Log{"inset", "full"});
  }
  SECTION("is captured above the display first") {
    const auto ear = make<Ear>("above", heard);
    rendering.tree().root().add(ear);
    ear->add(display.shared_from_this());
    send(pointer(Action::Move, inInset));
    display.router.reset();
    send(pointer(Action::Move, inInset));
    CHECK(heard == Log{"above", "inset", "above"});
  }
}

}  // namespace hangar
