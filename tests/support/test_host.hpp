#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "engine/host.hpp"
#include "support/dropped_files.hpp"
#include "support/fake_surface.hpp"
#include "support/recording_audio.hpp"
#include "support/recording_device.hpp"

namespace hangar {

/// Stands in for the browser. Time moves only when a test runs a frame.
///
///     TestHost host;
///     Engine engine(host);
///     host.dropped.mountDemo(engine.library());
///     host.settle(engine);
class TestHost final : public Host {
 public:
  /// The name under which `surfaces` has the editor's own.
  static constexpr std::string_view kEditorSurface = "(editor)";
  static constexpr double kFrameSeconds = 1.0 / 60;

  struct Message {
    std::string topic;
    Json detail;
  };

  explicit TestHost(DroppedFiles::Answer answer = DroppedFiles::Answer::AtOnce) : dropped(answer) {}

  gpu::RecordingDevice recorder;
  RecordingAudio speakers;
  DroppedFiles dropped;
  FakeSurfaces surfaces;
  Size editorSize{1280, 720};

  std::vector<Message> told;
  std::u32string lettersDrawn;
  int frameRequests = 0;
  /// Whether a frame was requested since the last one began.
  bool framePending = false;
  double nowSeconds = 0;
  DrawingTime drawingTime;
  /// A published frame then stays with the GPU until `showFrame`.
  bool holdsFrames = false;

  void showFrame() {
    REQUIRE(heldFrame_);
    std::exchange(heldFrame_, nullptr)(drawingTime);
  }

  /// The details of the messages on one topic, oldest first.
  std::vector<Json> toldOf(std::string_view topic) const {
    std::vector<Json> details;
    for (const Message& message : told) {
      if (message.topic == topic) details.push_back(message.detail);
    }
    return details;
  }

  /// Calls `app.frame(seconds)`, asked for or not, each time a sixtieth of a second later.
  void runFrames(auto& app, int count = 1) {
    for (int i = 0; i < count; ++i) {
      framePending = false;
      nowSeconds += kFrameSeconds;
      app.frame(nowSeconds);
    }
  }

  /// Answers reads and runs frames until none is requested, and says how many ran. Fails the test
  /// if that takes more than `limit`, as it does while a scene plays.
  int settle(auto& app, int limit = 30) {
    int frames = 0;
    for (dropped.pump(); framePending; dropped.pump()) {
      if (++frames > limit) FAIL("frames are still being requested after " << limit);
      runFrames(app);
    }
    return frames;
  }

  gpu::Device& device() override { return recorder; }
  Later<DrawingTime> publishFrame() override {
    return Later<DrawingTime>::from([this](const auto& done) {
      if (holdsFrames) {
        heldFrame_ = done;
      } else {
        done(drawingTime);
      }
    });
  }
  Audio& audio() override { return speakers; }
  assets::FileReader& files() override { return dropped; }
  std::unique_ptr<Surface> openEditorSurface() override {
    std::unique_ptr<FakeSurface> surface = surfaces.open(kEditorSurface);
    if (surface) surface->pixels = editorSize;
    return surface;
  }
  std::unique_ptr<Surface> openSurface(std::string_view name) override {
    return surfaces.open(name);
  }
  Letter drawLetter(char32_t letter, float size) override {
    lettersDrawn += letter;
    return {size, 0, -2, 2, 2, Buffer(4, std::byte{0xFF})};
  }
  void requestFrame() override {
    ++frameRequests;
    framePending = true;
  }
  void tell(std::string_view topic, const Json& detail) override {
    told.push_back({std::string(topic), detail});
  }

 private:
  Later<DrawingTime>::Callback heldFrame_;
};

}  // namespace hangar
