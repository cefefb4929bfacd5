#include "editor/scene_view/scene_view.hpp"

#include <array>

#include "editor/adding.hpp"
#include "editor/scene_view/gizmo_drag.hpp"
#include "editor/scene_view/hit_tester.hpp"
#include "editor/scene_view/select_gesture.hpp"
#include "editor/scene_view/surfaces.hpp"
#include "editor/scene_view/touch_gesture.hpp"
#include "editor/scene_view/view_commands.hpp"

namespace hangar {
namespace {

using Mode = CameraController::Mode;

constexpr std::array kHints{Hint{"Alt+drag", "orbit"}, Hint{"Shift+Alt+drag", "pan"},
                            Hint{"Scroll", "zoom"}, Hint{"Right-drag", "look and fly"},
                            Hint{"F", "frame"}};
constexpr std::array kViewToolHints{Hint{"Drag", "pan"}, kHints[0], kHints[2], kHints[3],
                                    kHints[4]};
constexpr std::array kTouchHints{Hint{"Drag", "orbit"}, Hint{"Two fingers", "zoom and pan"},
                                 Hint{"Tap", "select"}};

std::unique_ptr<Gesture> beginDrag(const Grab& grab) {
  switch (grab.gizmo.hot->tool()) {
    case Tool::Rotate:
      return beginRotate(grab);
    case Tool::Scale:
      return beginScale(grab);
    default:
      return beginMove(grab);
  }
}

}  // namespace

SceneView::SceneView(ViewState& view)
    : editor_(view.editor()), view_(view), camera_(view), host_(view) {
  addSceneViewCommands(editor_, settings, camera_);
  editor_.leaving.connect(receiver_, [this] {
    gesture_.reset();
    camera_.arrive();
  });
  editor_.engine().rendering().drawingEditor.connect(receiver_, [this] {
    if (!std::exchange(shown_, false)) return gesture_.reset();
    refresh();
    host_.draw(settings.gridIn(editor_.scene()), settings.fog);
  });
}

void SceneView::pointer(const PointerEvent& event, bool reachable) {
  using Action = PointerEvent::Action;
  pointer_ = {event.position, event.movement, event.modifiers};
  editor_.touch = event.touch;
  reachable_ = reachable && event.action != Action::Leave;
  dropStaleGesture();
  if (!gesture_) {
    if (event.action == Action::Press && reachable) press(event.button);
  } else if (event.action == Action::Move) {
    gesture_->move(pointer_);
  } else if (event.action == Action::Release && event.button == button_) {
    std::exchange(gesture_, nullptr)->finish();
  }
}

void SceneView::press(Button button) {
  button_ = button;
  if (button == Button::Left) {
    gesture_ = beginLeft();
  } else {
    gesture_ = camera_.begin(button == Button::Right ? Mode::Look : Mode::Pan, pointer_);
  }
}

std::unique_ptr<Gesture> SceneView::beginLeft() {
  const Modifiers held = pointer_.modifiers;
  if (held.alt) return camera_.begin(held.shift ? Mode::Pan : Mode::Orbit, pointer_);
  if (settings.tool == Tool::View) return camera_.begin(Mode::Pan, pointer_);

  refresh();
  const OverlayFrame& frame = host_.frame();
  const OverlayTarget target = frame.hovered.value_or(NodeId{0});
  if (const auto* side = std::get_if<OrientationGizmo::Side>(&target)) {
    lookFrom(camera_, side->direction());
    return nullptr;
  }
  camera_.halt();
  if (const auto* icon = std::get_if<NodeId>(&target)) {
    auto select = std::make_unique<SelectGesture>(view_, host_, pointer_, *icon);
    if (!editor_.touch) return select;
    return std::make_unique<TouchGesture>(std::move(select), camera_, pointer_, frame.pixelRatio);
  }
  return beginDrag(
      {editor_, view_, settings, frame.gizmo->state, frame.gizmo->projection, pointer_.position});
}

void SceneView::wheel(const WheelEvent& event, bool reachable) {
  if (editor_.touch && event.pinch) gesture_.reset();  // A second finger has joined the first.
  if (gesture_ ? camera_.looking() : reachable) camera_.scroll(event, event.position);
}

void SceneView::key(const KeyEvent& event) {
  camera_.key(event);
  pointer_.movement = Vec2(0);
  const bool modifiersChanged =
      std::exchange(pointer_.modifiers, event.modifiers) != event.modifiers;
  dropStaleGesture();
  if (!gesture_) return;
  if (modifiersChanged) gesture_->move(pointer_);
  if (!event.down) return;

  const Command* command = camera_.looking() ? nullptr : editor_.commands().find(event);
  if (command != nullptr && command->section == kToolSection) editor_.run(*command);
  if (event.name == "Escape") gesture_.reset();
  dropStaleGesture();
}

void SceneView::blur() {
  gesture_.reset();
  camera_.releaseKeys();
  pointer_.modifiers = {};
}

Result<> SceneView::dropAsset(std::string_view ref, Vec2 pixel) {
  return addAsset(editor_, ref, landingAt(pixel).point);
}

Hit SceneView::landingAt(Vec2 pixel) const {
  const Projector projector = view_.projector();
  if (const auto hit = surfaceAt(editor_.scene(), projector, pixel)) return *hit;
  // Against the sky, as far away as the focus.
  const EditorCamera& camera = view_.camera();
  const Ray ray = projector.rayThrough(pixel);
  const Vec3 forward = camera.viewpoint.forward();
  return {.point = ray.at(ray.hitPlane(camera.focus(), forward).value_or(0)), .normal = -forward};
}

void SceneView::update(float seconds) {
  camera_.update(seconds);
  dropStaleGesture();
  refresh();
  shown_ = true;
}

void SceneView::dropStaleGesture() {
  if (gesture_ && !gesture_->valid()) gesture_.reset();
}

void SceneView::refresh() {
  const GizmoState* dragged = gesture_ ? gesture_->gizmo() : nullptr;
  OverlayFrame& frame = host_.refresh(
      dragged != nullptr ? *dragged : GizmoState::of(view_, settings, pointer_.modifiers));
  if (assetAt_) frame.landing = landingAt(*assetAt_);
  if (!reachable_ || gesture_ || assetAt_ || settings.tool == Tool::View ||
      pointer_.modifiers.alt) {
    return;
  }
  frame.hovered = hitTest(frame, pointer_.position);
  if (frame.hovered && std::holds_alternative<GizmoPart>(*frame.hovered)) {
    frame.gizmo->state.hot = std::get<GizmoPart>(*frame.hovered);
  }
}

Feedback SceneView::feedback() const {
  const bool viewing = settings.tool == Tool::View;
  Feedback feedback{.hints = viewing ? kViewToolHints : kHints};
  if (editor_.touch && !viewing) feedback.hints = kTouchHints;
  const std::optional<OverlayTarget>& hovered = host_.frame().hovered;
  if (gesture_) {
    gesture_->describe(feedback);
  } else if (reachable_ && (viewing || pointer_.modifiers.alt)) {
    feedback.cursor = "grab";
  } else if (hovered) {
    feedback.cursor = std::holds_alternative<GizmoPart>(*hovered) ? "grab" : "pointer";
  }
  return feedback;
}

}  // namespace hangar
