#pragma once

#include <memory>

#include "editor/scene_view/camera_controller.hpp"
#include "editor/scene_view/viewport_host.hpp"

namespace hangar {

/// The Scene view without its widgets: it decides what each input is for.
class SceneView {
 public:
  explicit SceneView(Editor& editor);

  /// Positions count from the top left of the picture. `reachable` says that the pointer is over
  /// the picture with nothing in between.
  void pointer(const PointerEvent& event, bool reachable);
  void wheel(const WheelEvent& event, bool reachable);
  void key(const KeyEvent& event);
  /// Focus was lost: takes back the gesture and forgets held keys.
  void blur();

  /// Once in each frame that shows the view, after its input.
  void update(float seconds);

  bool inGesture() const { return gesture_ != nullptr; }
  bool wantsFrame() const { return camera_.moving(); }
  Feedback feedback() const;
  const RenderTarget& picture() const { return host_.picture(); }

 private:
  void press(Button button);

  Editor& editor_;
  CameraController camera_;
  ViewportHost host_;
  Pointer pointer_;
  std::unique_ptr<Gesture> gesture_;
  Button button_ = Button::Left;  ///< That holds the gesture.
  Receiver receiver_;
};

}  // namespace hangar
