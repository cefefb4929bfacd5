#pragma once

#include "engine/engine.hpp"
#include "support/scene_building.hpp"
#include "support/test_host.hpp"

namespace hangar {

using Log = std::vector<std::string>;

/// An engine at rest, editing a scene with a camera, an animated model, a box and a label.
struct EngineFixture {
  TestHost host;
  Engine engine{host};
  GameMode& game = engine.game();

  EngineFixture() {
    host.dropped.dropCalibration(engine.library());
    REQUIRE(game.open(sample("Yard")));
    host.settle(engine);
    host.recorder.clearLog();
  }

  std::unique_ptr<Scene> sample(std::string name) {
    auto scene = std::make_unique<Scene>(std::move(name), engine.library());
    put<Camera>(scene->root(), "camera", {{"position", Vec3(0, -20, 0)}});
    put<Model>(scene->root(), "robot", {{"asset", "bases.rlb:R_H_02.msh"}});
    put<Primitive>(scene->root(), "box");
    put<Font>(scene->root(), "font");
    put<Text>(scene->root(), "label", {{"font", "font"}});
    return scene;
  }

  Scene& edited() const { return *game.edited(); }
};

}  // namespace hangar
