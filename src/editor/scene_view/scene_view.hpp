#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "editor/scene_view/camera/camera_controller.hpp"
#include "editor/scene_view/viewport_host.hpp"
#include "editor/tools/ground_tools.hpp"

namespace hangar {

/// One Scene view without its widgets: it decides what each input is for, and runs one gesture at
/// a time.
class SceneView {
 public:
  /// Both arguments must outlive the view.
  SceneView(ViewState& view, ToolSettings& shared);

  ToolSettings& settings;
  /// A click of the right button asks for a menu, and has selected what it is about.
  Signal<Vec2> menuAsked;

  ViewState& state() const { return view_; }
  CameraController& camera() { return camera_; }

  // Input. Positions count from the top left of the picture. `reachable` says that the pointer is
  // over the picture with nothing in between.

  void pointer(const PointerEvent& event, bool reachable);
  void wheel(const WheelEvent& event, bool reachable);
  /// During a gesture it takes Escape and the keys of the tools, and no shortcut should fire.
  void key(const KeyEvent& event);
  /// The focus or the picture was lost: takes back the gesture and forgets held keys.
  void blur();

  /// Marks where an asset would land if it were dropped here. None ends that.
  void hoverAsset(std::optional<Vec2> pixel) { assetAt_ = pixel; }
  Result<> dropAsset(std::string_view ref, Vec2 pixel);

  /// Call once in each frame that shows the view, after its input. A hidden view is not drawn.
  void update(float seconds);

  bool inGesture() const { return gesture_ != nullptr; }
  bool wantsFrame() const { return camera_.moving(); }
  Feedback feedback() const;
  const OverlayFrame& overlay() const { return host_.frame(); }
  const RenderTarget& picture() const { return host_.picture(); }

 private:
  void press(Button button);
  std::unique_ptr<Gesture> beginLeft();
  /// Gives a click to the editor's picker. If it refuses `icon`, tries the node behind the icon.
  void pickAt(Vec2 pixel, NodeId icon);
  std::unique_ptr<Gesture> beginRight();
  void dropStaleGesture();
  /// Brings the gizmo up to date and finds what is under the pointer: before a press is judged,
  /// and again before drawing, when the camera and the scene may have moved.
  void refresh();
  Hit landingAt(Vec2 pixel) const;

  Editor& editor_;
  ViewState& view_;
  CameraController camera_;
  ViewportHost host_;
  GroundTools groundTools_{view_, settings};
  bool brushing_ = false;  ///< The gesture came from `groundTools_`.
  Pointer pointer_;
  bool reachable_ = false;
  bool shown_ = false;
  std::optional<Vec2> assetAt_;
  std::optional<Vec3> vertex_;  ///< The vertex that the Vertex tool would grab.
  std::optional<Measure> measure_;
  std::unique_ptr<Gesture> gesture_;
  Button button_ = Button::Left;  ///< The button that holds the gesture.
  Receiver receiver_;
};

}  // namespace hangar
