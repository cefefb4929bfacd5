#pragma once

#include <array>
#include <string>
#include <vector>

#include "render/passes.hpp"
#include "render/rendering_manager.hpp"
#include "support/dropped_files.hpp"
#include "support/fake_surface.hpp"
#include "support/recording_device.hpp"
#include "support/scene_building.hpp"

namespace hangar {

using Log = std::vector<std::string>;
using Kind = gpu::RecordingDevice::Kind;

/// A scene, not yet attached, whose camera looks along +Y at the origin from 10 units away.
struct RenderFixture {
  gpu::RecordingDevice device;
  FakeSurfaces surfaces;
  DroppedFiles files;
  assets::Library library{files};
  Scene scene{"Test", library};
  Node& root = scene.root();
  Camera& camera = put<Camera>(root, "camera", {{"position", Vec3(0, -10, 0)}});
  bool frameNeeded = false;
  Log problems;
  RenderingManager rendering{device};
  Receiver receiver;

  RenderFixture() {
    rendering.displayFactory = [this](std::string_view name) { return surfaces.open(name); };
    rendering.frameNeeded.connect(receiver, [this] { frameNeeded = true; });
    rendering.problem.connect(receiver,
                              [this](const Error& error) { problems.push_back(error.cause); });
  }

  void show(const RenderConfig& config = RenderConfig::standard()) {
    REQUIRE(scene.setRenderConfig(config));
    if (rendering.mountOf(scene) == nullptr) REQUIRE(rendering.attach(scene));
  }

  /// Adds a Passes node with the standard passes, but for these, and gives its id.
  NodeId passesWithout(const Log& names) {
    const std::shared_ptr<Passes> passes = Passes::standard();
    for (const std::string& name : names) passes->find(name)->detach();
    root.add(passes);
    return passes->id();
  }

  Display& addDisplay(const std::string& name, DisplayList list) {
    const auto display = make<Display>(name, surfaces.open(name), list);
    rendering.tree().root().add(display);
    return *display;
  }

  Viewport& viewport(std::string_view name) {
    for (Viewport* each : rendering.tree().listed<Viewport>()) {
      if (each->name() == name) return *each;
    }
    FAIL("there is no viewport " << name);
    std::unreachable();
  }

  /// Runs one frame, and gives what the device was asked in it.
  Log frame() {
    device.clearLog();
    frameNeeded = false;
    scene.beforeRender();
    rendering.renderAll();
    return device.log;
  }

  /// The draws of the last frame that have this label, into one target or into any.
  std::vector<gpu::RecordedDraw> draws(std::string_view label, std::string_view target = {}) const {
    std::vector<gpu::RecordedDraw> found;
    for (const gpu::RecordedPass& pass : device.passes) {
      if (!target.empty() && pass.target != target) continue;
      for (const gpu::RecordedDraw& draw : pass.draws) {
        if (draw.label == label) found.push_back(draw);
      }
    }
    return found;
  }

  /// The names of the nodes in those draws, one for each instance.
  Log drawn(std::string_view label = "Opaque", std::string_view target = {}) const {
    struct Instance {
      std::array<Vec4, 3> axes;
      Vec3 origin;
      NodeId node;
    };
    Log names;
    for (const gpu::RecordedDraw& draw : draws(label, target)) {
      for (std::size_t i = 0; i < draw.draw.instanceCount; ++i) {
        names.push_back(scene.node(draw.instance<Instance>(i).node)->name());
      }
    }
    return names;
  }
};

}  // namespace hangar
