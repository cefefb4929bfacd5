#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "editor/scene_view/gesture.hpp"

namespace hangar {

/// Turns input into movement of a view's camera, which anyone else may also write.
class CameraController {
 public:
  enum class Mode : std::uint8_t { Orbit, Pan, Look };

  explicit CameraController(ViewState& view) : editor_(view.editor()), view_(view) {}

  /// The gesture must not outlive this controller.
  std::unique_ptr<Gesture> begin(Mode mode, const Pointer& press);
  /// Zooms towards `pixel` or pans; while looking around, sets the speed of flight.
  void scroll(const WheelEvent& wheel, Vec2 pixel);
  /// Notes which keys are held, for flight.
  void key(const KeyEvent& key);
  void releaseKeys() { held_.clear(); }

  /// Moves smoothly to `goal`, unless something else moves the camera first.
  void glideTo(const EditorCamera& goal);
  /// Where the camera is, or will be when its glide ends.
  EditorCamera goal() const { return gliding() ? glide_->to : camera(); }
  /// Ends a glide at its goal.
  void arrive();
  /// Ends a glide where it is.
  void halt() { glide_.reset(); }

  /// Flies and glides, and fits the near and far planes.
  void update(float seconds);
  bool looking() const { return looking_; }
  /// Whether it will move without further input.
  bool moving() const { return gliding() || flightDirection() != Vec3(0); }

 private:
  class Drag;

  struct Glide {
    EditorCamera from;
    EditorCamera to;
    EditorCamera latest;
    float seconds = 0;
  };

  const EditorCamera& camera() const { return view_.camera(); }
  void put(const EditorCamera& camera);
  void pan(Vec2 pixels, float pixelWidth);
  void zoom(Vec2 pixel, float factor);
  bool gliding() const { return glide_ && glide_->latest == camera(); }
  Vec3 flightDirection() const;
  float flightSpeed() const;

  Editor& editor_;
  ViewState& view_;
  std::optional<Glide> glide_;
  std::set<std::string, std::less<>> held_;
  bool fast_ = false;
  bool looking_ = false;
  float speedFactor_ = 1;
};

}  // namespace hangar
