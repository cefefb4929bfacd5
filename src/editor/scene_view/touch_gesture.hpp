#pragma once

#include <memory>

#include "editor/scene_view/camera_controller.hpp"

namespace hangar {

/// One finger, which has no buttons or keys to choose with: a tap is `tap`, and a drag orbits.
class TouchGesture final : public Gesture {
 public:
  TouchGesture(std::unique_ptr<Gesture> tap, CameraController& camera, const Pointer& press,
               float pixelRatio)
      : tap_(std::move(tap)),
        orbit_(camera.begin(CameraController::Mode::Orbit, press)),
        start_(press.position),
        slack_(kTapSlack * pixelRatio) {}

  void move(const Pointer& pointer) override {
    if (glm::distance(pointer.position, start_) > slack_) tap_.reset();
    if (!tap_) orbit_->move(pointer);
  }
  void finish() override {
    if (tap_) tap_->finish();
  }
  void describe(Feedback& /*feedback*/) const override {}

 private:
  static constexpr float kTapSlack = 8;  // CSS pixels.

  std::unique_ptr<Gesture> tap_;
  std::unique_ptr<Gesture> orbit_;
  Vec2 start_;
  float slack_;
};

}  // namespace hangar
