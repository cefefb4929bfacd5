#pragma once

#include <functional>
#include <memory>

#include "editor/scene_view/gesture.hpp"

namespace hangar {

/// A press that moves the camera if it goes on, and is a click if the camera stays as it was.
class ClickOrDrag final : public Gesture {
 public:
  ClickOrDrag(const ViewState& view, std::function<void()> click, std::unique_ptr<Gesture> drag)
      : view_(view),
        eye_(view.camera().viewpoint.eye),
        click_(std::move(click)),
        drag_(std::move(drag)),
        slack_((view.editor().touch ? kTapSlack : kClickSlack) * view.place.pixelRatio) {}

  void move(const Pointer& pointer) override {
    travel_ += pointer.movement;
    if (glm::length(travel_) > slack_) click_ = nullptr;
    if (!click_) drag_->move(pointer);
  }
  void finish() override {
    if (click_ && view_.camera().viewpoint.eye == eye_) click_();
  }
  void describe(Feedback& feedback) const override { drag_->describe(feedback); }

 private:
  // In CSS pixels.
  static constexpr float kClickSlack = 3;
  static constexpr float kTapSlack = 8;

  const ViewState& view_;
  Vec3 eye_;
  std::function<void()> click_;
  std::unique_ptr<Gesture> drag_;
  float slack_;
  Vec2 travel_{0};
};

}  // namespace hangar
