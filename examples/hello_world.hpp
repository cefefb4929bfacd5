#pragma once

// A whole application as one composite node. To run it, add it to the application's tree:
//
//     engine.rendering().tree().root().add(make<HelloWorld>("app", host.openSurface("Hello")));

#include <memory>
#include <tuple>
#include <utility>
#include <vector>

#include "node/input.hpp"
#include "render/display.hpp"
#include "render/passes/text_pass.hpp"
#include "scene/nodes/window_coordinates.hpp"

namespace hangar {

/// Counts its updates in a window, until that is closed or Escape is pressed. Children added to it
/// land beside the text, in window coordinates.
class HelloWorld : public Node {
 public:
  explicit HelloWorld(std::unique_ptr<Surface> surface) : surface_(std::move(surface)) {}

 protected:
  std::vector<Declaration> compose() override {
    const auto renderer = declare<PassSlot>("renderer", "content").with({declare<TextPass>("2d")});
    auto window = declare<Display>("window", std::move(surface_));
    return {std::move(window).with({
        declare<Font>("font").set("size", 20.0F),
        declare<WindowCoordinates>("content").asChildrenTarget().with({
            declare<Text>("greeting")
                .set("font", "font")
                .set("text", "Hello, world!")
                .set("position", Vec3(400, 300, 0)),
        }),
        declare<Viewport>("view", renderer),
    })};
  }

  void initialize() override {
    find<Display>("window")->onClose = [this] { detach(); };
    askFor(Duty::Update);
  }

  void update(float /*seconds*/) override {
    std::ignore = find("greeting")->set("text", text("Count: {}", ++count_));
  }

  Propagation handle(Event& event) override {
    const auto* key = event.as<KeyEvent>();
    if (key == nullptr || !key->down || key->name != "Escape") return Propagation::Continue;
    find<Display>("window")->close();
    return Propagation::Stop;
  }

 private:
  std::unique_ptr<Surface> surface_;
  int count_ = 0;
};

}  // namespace hangar
