#include "editor/scene_view/scene_view.hpp"

namespace hangar {

SceneView::SceneView(Editor& editor) : editor_(editor), camera_(editor), host_(editor) {
  editor.leaving.connect(receiver_, [this] {
    gesture_.reset();
    camera_.arrive();
  });
}

void SceneView::pointer(const PointerEvent& event, bool reachable) {
  using Action = PointerEvent::Action;
  pointer_ = {event.position, event.movement, event.modifiers};
  if (!gesture_) {
    if (event.action == Action::Press && reachable) press(event.button);
  } else if (event.action == Action::Move) {
    gesture_->move(pointer_);
  } else if (event.action == Action::Release && event.button == button_) {
    std::exchange(gesture_, nullptr)->finish();
  }
}

void SceneView::press(Button button) {
  using Mode = CameraController::Mode;
  button_ = button;
  if (button == Button::Right) {
    gesture_ = camera_.begin(Mode::Look, pointer_);
  } else if (button == Button::Middle) {
    gesture_ = camera_.begin(Mode::Pan, pointer_);
  } else if (pointer_.modifiers.alt) {
    gesture_ = camera_.begin(pointer_.modifiers.shift ? Mode::Pan : Mode::Orbit, pointer_);
  } else {
    editor_.selection().set({host_.pick(pointer_.position)});
  }
}

void SceneView::wheel(const WheelEvent& event, bool reachable) {
  if (gesture_ ? camera_.looking() : reachable) camera_.scroll(event, event.position);
}

void SceneView::key(const KeyEvent& event) { camera_.key(event); }

void SceneView::blur() {
  gesture_.reset();
  camera_.releaseKeys();
}

void SceneView::update(float seconds) {
  camera_.update(seconds);
  host_.request();
}

Feedback SceneView::feedback() const {
  Feedback feedback;
  if (gesture_) gesture_->describe(feedback);
  return feedback;
}

}  // namespace hangar
