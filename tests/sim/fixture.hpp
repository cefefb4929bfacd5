#pragma once

#include "node/input.hpp"
#include "scene/nodes/terrain.hpp"
#include "scene/nodes/unit.hpp"
#include "scene/scene_manager.hpp"
#include "sim/physics/body.hpp"
#include "sim/script/script.hpp"
#include "sim/simulation.hpp"
#include "support/dropped_files.hpp"
#include "support/scene_building.hpp"

namespace hangar {

using Lines = std::vector<std::string>;

/// An empty scene that moves only when a test ticks it.
struct Playground {
  const NodeRegistry types{&Spatial::nodeType(), &Primitive::nodeType(), &Body::nodeType(),
                           &Script::nodeType()};
  DroppedFiles files;
  assets::Library library{files};
  Lines printed;
  Lines errors;
  Scene scene{"Test", library};
  Node& root = scene.root();
  Receiver receiver;

  Playground() {
    Simulation::of(scene).types = &types;
    Simulation::of(scene).logged.connect(receiver, [this](const LogEntry& entry) {
      if (entry.isError) {
        errors.push_back(entry.place + ": " + entry.text);
      } else {
        printed.push_back(entry.text);
      }
    });
  }

  void tick(int count = 1) {
    for (int i = 0; i < count; ++i) scene.update(SceneManager::kTickSeconds);
  }

  Script& script(Node& parent, const std::string& source) {
    return put<Script>(parent, "Script", {{"source", source}});
  }

  /// Its top is at z = 0.
  Primitive& floor() {
    auto& made = put<Primitive>(root, "floor",
                                {{"position", Vec3(0, 0, -0.5F)}, {"scale", Vec3(100, 100, 1)}});
    put<Body>(made, "Body", {{"mass", 0.0F}});
    return made;
  }

  Primitive& box(const std::string& name, Vec3 position, Settings body = {}) {
    auto& made = put<Primitive>(root, name, {{"position", position}});
    put<Body>(made, "Body", body);
    return made;
  }

  void key(const std::string& code, bool down = true) {
    KeyEvent event;
    event.code = code;
    event.down = down;
    scene.inputReceived.emit(event, {});
  }

  /// In a viewport of 200 by 100 pixels.
  void point(const Camera& camera, Vec2 pixel) {
    PointerEvent event;
    event.position = pixel;
    scene.inputReceived.emit(event, {{.size = {200, 100}}, camera.id()});
  }
};

inline Vec3 positionOf(const Spatial& node) { return node.world()[3]; }

template <class T>
T valueOf(const Node& node, std::string_view property) {
  return std::get<T>(node.get(*node.type().property(property).value()));
}

}  // namespace hangar
