#include "editor/scene_view/camera/camera_controller.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "editor/scene_view/camera/camera_motion.hpp"
#include "scene/queries.hpp"

namespace hangar {
namespace {

// Radians for each CSS pixel.
constexpr float kOrbitRate = 0.006F;
constexpr float kLookRate = 0.0035F;
constexpr float kZoomPerNotch = 0.16F;
constexpr float kPixelsPerNotch = 100;
constexpr float kGlideSeconds = 0.2F;

constexpr std::array kFlightHints{Hint{"W A S D", translatable("fly")},
                                  Hint{"Q E", translatable("down, up")},
                                  Hint{translatable("Space or Shift"), translatable("faster")},
                                  Hint{translatable("Wheel"), translatable("speed")}};

}  // namespace

class CameraController::Drag final : public Gesture {
 public:
  Drag(CameraController& owner, Mode mode, const Pointer& press)
      : owner_(owner), mode_(mode), speedAtPress_(owner.speedFactor_) {
    owner_.looking_ = mode == Mode::Look;
    if (mode != Mode::Pan) return;
    // Pan at the depth of the point under the pointer, so that the point stays under it.
    const Projector projector = owner_.view_.projector();
    const auto hit = raycast(owner_.editor_.scene(), projector.rayThrough(press.position));
    pixelWidth_ = projector.pixelWidthAt(hit ? hit->point : owner_.camera().focus());
  }
  ~Drag() override { owner_.looking_ = false; }

  void move(const Pointer& pointer) override {
    if (pointer.movement == Vec2(0)) return;
    moved_ = true;
    const Vec2 travel = pointer.movement / owner_.view_.place.pixelRatio;
    switch (mode_) {
      case Mode::Orbit:
        return owner_.put(orbited(owner_.camera(), travel * kOrbitRate));
      case Mode::Look:
        return owner_.put(turned(owner_.camera(), travel * kLookRate));
      case Mode::Pan:
        return owner_.pan(pointer.movement, pixelWidth_);
    }
  }

  void describe(Feedback& feedback) const override {
    feedback.cursor = mode_ == Mode::Look ? "all-scroll" : "grabbing";
    if (mode_ != Mode::Look) return;
    // Not on a mere click, or the browser would show its pointer lock notice.
    feedback.locksPointer = moved_;
    feedback.hints = kFlightHints;
    if (owner_.speedFactor_ != speedAtPress_) {
      feedback.readout = tr("Speed {:.1f} m/s", owner_.flightSpeed());
    }
  }

 private:
  CameraController& owner_;
  Mode mode_;
  float speedAtPress_;
  float pixelWidth_ = 0;
  bool moved_ = false;
};

std::unique_ptr<Gesture> CameraController::begin(Mode mode, const Pointer& press) {
  return std::make_unique<Drag>(*this, mode, press);
}

void CameraController::scroll(const WheelEvent& wheel, Vec2 pixel) {
  const Vec2 notches = glm::clamp(wheel.notches, -20.0F, 20.0F);
  if (looking_) {
    // With Shift held, browsers report a wheel as turning sideways.
    speedFactor_ = std::clamp(speedFactor_ * std::pow(1.25F, notches.x + notches.y), 0.02F, 50.0F);
  } else if (wheel.pinch) {
    zoom(pixel, std::exp(-notches.y));  // Spreading the fingers zooms in.
  } else if (wheel.modifiers.shift || std::abs(notches.x) > 2 * std::abs(notches.y)) {
    pan(notches * kPixelsPerNotch * view_.place.pixelRatio,
        view_.projector().pixelWidthAt(camera().focus()));
  } else {
    zoom(pixel, std::exp(-notches.y * kZoomPerNotch));
  }
}

void CameraController::key(const KeyEvent& key) {
  fast_ = key.modifiers.shift;
  if (key.down) {
    held_.insert(key.code);
  } else {
    held_.erase(key.code);
  }
}

void CameraController::glideTo(const EditorCamera& goal) {
  glide_ = {.from = camera(), .to = goal, .latest = camera()};
  editor_.engine().requestRender();
}

void CameraController::arrive() {
  if (gliding()) put(glide_->to);
  glide_.reset();
}

void CameraController::update(float seconds) {
  if (const Vec3 direction = flightDirection(); direction != Vec3(0)) {
    EditorCamera flown = camera();
    flown.viewpoint.eye +=
        direction * flightSpeed() * (fast_ || held_.contains("Space") ? 4.0F : 1.0F) * seconds;
    put(flown);
  }
  if (gliding() && glide_->seconds + seconds < kGlideSeconds) {
    glide_->seconds += seconds;
    put(between(glide_->from, glide_->to, glm::smoothstep(0.0F, kGlideSeconds, glide_->seconds)));
    glide_->latest = camera();
  } else {
    arrive();
    put(camera());
  }
}

void CameraController::put(const EditorCamera& camera) {
  const EditorCamera fitted = withFittingPlanes(camera);
  if (!fitted.usable()) return;  // For example after framing infinite bounds.
  if (std::exchange(view_.camera(), fitted) != fitted) editor_.engine().requestRender();
}

void CameraController::pan(Vec2 pixels, float pixelWidth) {
  EditorCamera panned = camera();
  Viewpoint& view = panned.viewpoint;
  view.eye += (view.up() * pixels.y - view.right() * pixels.x) * pixelWidth;
  put(panned);
}

void CameraController::zoom(Vec2 pixel, float factor) {
  const Projector projector = view_.projector();
  const Ray ray = projector.rayThrough(pixel);
  EditorCamera from = camera();
  // Zoom steps shrink with the focus distance, so they would stall short of a far surface. Move the
  // focus out towards that surface.
  constexpr float kCloseFocus = 2;
  if (factor < 1 && from.focusDistance < kCloseFocus && !from.viewpoint.lens.orthographic()) {
    if (const auto hit = raycast(editor_.scene(), ray)) {
      from.focusDistance = std::max(from.focusDistance, projector.depthOf(hit->point) / 2);
    }
  }
  if (const auto distance = ray.hitPlane(from.focus(), from.viewpoint.forward())) {
    put(zoomed(from, ray.at(*distance), factor));
  }
}

Vec3 CameraController::flightDirection() const {
  if (!looking_) return Vec3(0);
  const auto push = [this](std::string_view towards, std::string_view away) {
    return static_cast<float>(held_.contains(towards)) - static_cast<float>(held_.contains(away));
  };
  const Viewpoint& view = camera().viewpoint;
  return unitOr(view.forward() * push("KeyW", "KeyS") + view.right() * push("KeyD", "KeyA") +
                    kUp * push("KeyE", "KeyQ"),
                Vec3(0));
}

float CameraController::flightSpeed() const {
  return std::clamp(camera().focusDistance * 0.75F, 1.0F, 500.0F) * speedFactor_;
}

}  // namespace hangar
